// Evidence that the holder brings: a file, whole or in parts, or only its digest.
import type { Handlers } from '../../http/call';
import { wholeList } from '../../http/paging';
import type { Uses } from '../../services';
import { ownerOf } from '../accounts';
import {
  concatParts,
  expireParts,
  partsOf,
  requireAllParts,
  storeUpload,
  summariseFor,
  summariseOneFor,
  type SavedFile,
} from '../evidence';
import { attestDigest, attestFiles } from './attest';
import { describePart, receivePart } from './parts';

export { describePart, receivePart } from './parts';

const describeUpload = ({ id, name, bytes, sha256, sm3, expiresAt }: SavedFile & { expiresAt: Date }) => ({
  id,
  name,
  bytes,
  sha256,
  sm3,
  expiresAt: expiresAt.toISOString(),
});

export const uploadsModule = {
  handlers: (services: Uses<'db' | 'blobs' | 'jobs' | 'config' | 'logger'>) =>
    ({
      uploadFile: ({ caller, query, body }) =>
        storeUpload(services, ownerOf(caller), query.name, body).then(describeUpload),
      listParts: async ({ caller, path }) =>
        wholeList((await partsOf(services.db, ownerOf(caller), path.id)).map(describePart)),
      uploadPart: (call) => receivePart(services, ownerOf(call.caller), call.path.id, call),

      async joinParts({ caller, path, body }) {
        const owner = ownerOf(caller);
        const whole = await requireAllParts(services.db, owner, path.id, body);
        const file = await storeUpload(services, owner, body.name, concatParts(services, whole));
        // They stay for an hour more, so that a lost reply does not cost the whole upload.
        await expireParts(services.db, owner, path.id);
        return describeUpload(file);
      },

      attestFiles: (call) =>
        call.commit(async (tx) =>
          wholeList(await summariseFor(tx, call.caller, await attestFiles(services, tx, call))),
        ),
      attestDigest: (call) =>
        call.commit(async (tx) => summariseOneFor(tx, call.caller, await attestDigest(services, tx, call))),
    }) satisfies Partial<Handlers>,
  personalData: [],
};
