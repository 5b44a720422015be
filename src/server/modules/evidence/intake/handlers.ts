import type { Handlers } from '../../../http/call';
import { wholeList } from '../../../http/paging';
import type { Uses } from '../../../services';
import { ownerOf } from '../../accounts';
import { summarise } from '../records/views';
import { attestDigest, attestFiles } from './attest-files';
import { withRemark } from './long-remarks';
import { describePart, joined, partsOf, releaseParts, requireWhole, uploadPart } from './parts';
import { storeUpload, type KeptFile } from './store-file';

const describeUpload = ({ id, name, bytes, sha256, sm3, expiresAt }: KeptFile & { expiresAt: Date }) => ({
  id,
  name,
  bytes,
  sha256,
  sm3,
  expiresAt: expiresAt.toISOString(),
});

export const intakeHandlers = (services: Uses<'db' | 'blobs' | 'jobs' | 'config' | 'logger'>) =>
  ({
    uploadFile: ({ caller, query, body }) =>
      storeUpload(services, ownerOf(caller), query.name, body).then(describeUpload),
    listParts: async ({ caller, path }) =>
      wholeList((await partsOf(services.db, ownerOf(caller), path.id)).map(describePart)),
    uploadPart: (call) => uploadPart(services, call),

    async joinParts({ caller, path, body }) {
      const owner = ownerOf(caller);
      const whole = await requireWhole(services.db, owner, path.id, body);
      const file = await storeUpload(services, owner, body.name, joined(services, whole));
      // They stay for an hour more, so that a lost reply does not cost the whole upload.
      await releaseParts(services.db, owner, path.id);
      return describeUpload(file);
    },

    attestFiles: (call) =>
      call.commit(async (tx) => {
        const asked = { body: call.body, count: call.body.fileIds.length };
        const rows = await withRemark(services, tx, asked, (body) =>
          attestFiles(services, tx, { ...call, body }),
        );
        return wholeList(rows.map(summarise));
      }),
    attestDigest: (call) => call.commit((tx) => attestDigest(services, tx, call).then(summarise)),
  }) satisfies Partial<Handlers>;
