import { readFile } from 'node:fs/promises';
import { eq } from 'drizzle-orm';
import type { Handlers } from '../../http/call';
import { FileReply } from '../../http/file-reply';
import { wholeList } from '../../http/paging';
import { findRow } from '../../http/rows';
import { PATHS } from '../../paths';
import type { Uses } from '../../services';
import { createPlatform, describePlatform, findPlatform, listPlatforms, updatePlatform } from './admin';
import { describeEntry, ENTRIES } from './dictionary/read';
import { entryNamed, writeEntries, writePicture } from './dictionary/write';
import { getPlatform } from './platforms';
import { brandingFiles } from './tables';
import { webAppManifest } from './web-app-manifest';

export function platformHandlers(services: Uses<'db' | 'config' | 'authority' | 'keyring' | 'fixedNotice'>) {
  const { db, config } = services;
  return {
    getWebAppManifest: async ({ platformId }) =>
      webAppManifest(services.config, await getPlatform(services.db, platformId)),
    getPlatformName: async ({ platformId }) => ({
      notaryId: platformId,
      notaryName: (await getPlatform(db, platformId)).name,
    }),

    async downloadContract() {
      const content = await readFile(PATHS.contract);
      return new FileReply({ name: 'openapi.json', mediaType: 'application/vnd.oai.openapi+json', content });
    },

    getDictionaryEntry: async ({ platformId, query }) =>
      describeEntry(config, await getPlatform(db, platformId), entryNamed(query.key)),

    async listDictionary({ platformId, body }) {
      const platform = await getPlatform(db, platformId);
      const wanted = ENTRIES.filter(({ group }) => group === (body.group ?? group));
      return wholeList(wanted.map((entry) => describeEntry(config, platform, entry)));
    },

    setDictionaryEntry: async (call) =>
      describeEntry(config, await writeEntries(services, call, [call.body]), entryNamed(call.body.key)),
    setDictionaryEntries: (call) => writeEntries(services, call, call.body.entries).then(() => null),
    uploadBrandingFile: (call) => writePicture(services, call),

    async getBrandingFile({ path, reply }) {
      const { png } = await findRow(db, brandingFiles, eq(brandingFiles.id, path.id));
      reply.header('cache-control', 'public, max-age=31536000, immutable');
      return new FileReply({ name: 'picture.png', mediaType: 'image/png', content: png, inline: true });
    },

    listPlatforms: (call) => listPlatforms(services, call),
    getPlatform: async ({ path, platformId }) =>
      describePlatform(await findPlatform(db, path.id), platformId),
    createPlatform: ({ body, platformId, commit }) =>
      commit(async (tx) => describePlatform(await createPlatform(tx, body), platformId)),
    updatePlatform: ({ path, body, platformId, commit }) =>
      commit(async (tx) => describePlatform(await updatePlatform(tx, path.id, body), platformId)),
  } satisfies Partial<Handlers>;
}
