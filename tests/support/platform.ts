import { randomUUID } from 'node:crypto';
import { enums } from '../../generated/enums';
import { readConfig, startServer } from '../../src/server';
import { removeExpiredBlobs } from '../../src/server/blobs';
import { NO_SETTINGS } from '../../src/server/config';
import { createLogger } from '../../src/server/logger';
import { BLOB_TABLES } from '../../src/server/modules';
import { issueCredential } from '../../src/server/modules/accounts/credentials';
import { accounts } from '../../src/server/modules/accounts/tables';
import { platforms } from '../../src/server/modules/platforms';
import { createClient } from './client';
import { freshDatabaseUrl } from './database';
import { atEnd, scratchFolder } from './scratch';
import { migratedFolder } from './template';

/** Starts the real server in this process. Pass an earlier platform's `settings` to start it again. */
export async function startPlatform(given = {}) {
  const databaseUrl = given.DATABASE_URL ?? (await freshDatabaseUrl());
  const settings = {
    ...NO_SETTINGS,
    YINZHENG_PORT: '0',
    // Many tests break or forge rows on purpose.
    YINZHENG_SCRUB_SECONDS: '0',
    YINZHENG_DATA: given.YINZHENG_DATA ?? (databaseUrl ? scratchFolder() : await migratedFolder()),
    DATABASE_URL: databaseUrl,
    ...given,
  };
  const logLines = [];
  const logger = createLogger('debug', { write: (line) => logLines.push(line) });
  const printed = [];
  const server = await startServer(readConfig(settings), { logger, print: (line) => printed.push(line) });
  atEnd(server.stop);
  const { db } = server.services;
  const withToken = (token) => createClient(server.url, { authorization: `Bearer ${token}` });

  /** Written straight to the database, which spares each test the hashing of a password. */
  async function addAccount({ kind = 'login', ...values } = {}) {
    const defaults = {
      platformId: 'default',
      role: 'holder',
      loginName: randomUUID(),
      displayName: '示例律师事务所',
    };
    const [account] = await db
      .insert(accounts)
      .values({ ...defaults, ...values })
      .returning();
    const { token } = await issueCredential(db, {
      kind,
      scopes: [...enums.Scope],
      accountId: account.id,
      platformId: account.platformId,
    });
    return { ...withToken(token), account, token };
  }

  const addPlatform = (values) => db.insert(platforms).values({ name: values.id, ...values });

  return {
    ...server,
    settings,
    logLines,
    /** The last SMS code that the console showed for a phone. */
    codeFor: (phone) => printed.findLast((line) => line.includes(phone))?.slice(-6),
    /** Writes the default platform's dictionary. */
    configure: (values) =>
      withToken(server.token).call('setDictionaryEntries', {
        entries: Object.entries(values).map(([key, value]) => ({ key, value: String(value) })),
      }),
    sweepBlobs: () => removeExpiredBlobs(server.services, BLOB_TABLES),
    db,
    withToken,
    addAccount,
    addPlatform,
    visitor: createClient(server.url),
    operator: withToken(server.token),
  };
}
