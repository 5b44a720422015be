import { lookup } from 'mime-types';
import { only } from '../../../db/database';
import type { Handlers } from '../../../http/call';
import { wholeList } from '../../../http/paging';
import type { Uses } from '../../../services';
import { ownerOf } from '../../accounts';
import { summarise } from '../records/views';
import { attestDigest, attestFiles } from './attest-files';
import { storeFiles, withinLimit } from './store-file';

export const intakeHandlers = (services: Uses<'db' | 'blobs' | 'jobs' | 'config'>) =>
  ({
    async uploadFile({ caller, query: { name }, body }) {
      const chunks = withinLimit(body, services.config.maxUploadBytes);
      await services.blobs.ensureRoom(body.declaredBytes ?? 0);
      const mediaType = (name.includes('.') && lookup(name)) || 'application/octet-stream';
      const { id, bytes, sha256, sm3, expiresAt } = only(
        await storeFiles(services, ownerOf(caller), [{ name, mediaType }], () => chunks),
      );
      return { id, name, bytes, sha256, sm3, expiresAt: expiresAt.toISOString() };
    },

    attestFiles: (call) =>
      call.commit(async (tx) => wholeList((await attestFiles(services, tx, call)).map(summarise))),
    attestDigest: (call) => call.commit((tx) => attestDigest(services, tx, call).then(summarise)),
  }) satisfies Partial<Handlers>;
