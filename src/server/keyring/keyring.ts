import { createPrivateKey, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { and, asc, eq, isNull } from 'drizzle-orm';
import { only, type Db, type Tx } from '../db/database';
import { writePrivateFile } from '../durable-files';
import { StartupError } from '../startup-error';
import { firstKeys } from './generate';
import { keys, PURPOSES, type KeyPair, type Purpose } from './tables';
import { createVault, type Vault } from './vault';

export interface SigningKey extends KeyPair {
  id: string;
}

/** A key can change at any `await`, so read it once for one signature. */
export type Keyring = Readonly<Record<Purpose, SigningKey>> & {
  /** Those of retired keys too, oldest first. */
  publicParts(purpose: Purpose): string[];
  vault: Vault;
  /** Takes up the keys that any process has committed since. */
  refresh(db: Db): Promise<void>;
  /** Retires the current key. The new one is used after a `refresh`, which must wait for the commit. */
  replace(tx: Tx, purpose: Purpose, successor: KeyPair): Promise<SigningKey>;
};

interface MasterKeySource {
  setting: string | undefined;
  file: string;
}

export async function loadMasterKey({ setting, file }: MasterKeySource, mayCreate: boolean): Promise<Buffer> {
  if (setting) return Buffer.from(setting, 'hex');
  if (!existsSync(file)) {
    if (!mayCreate) {
      throw new StartupError(
        `The master key ${file} is missing. Restore it from a backup, or set YINZHENG_MASTER_KEY. A new key could not open the existing keyring, so none was made.`,
      );
    }
    await writePrivateFile(file, `${randomBytes(32).toString('hex')}\n`);
  }
  return Buffer.from((await readFile(file, 'utf8')).trim(), 'hex');
}

type KeyRow = typeof keys.$inferSelect;

const contextOf = (purpose: string, publicPart: string) => `${purpose}\n${publicPart}`;

const encryptedRow = (master: Vault, purpose: KeyRow['purpose'], publicPart: string, secret: Buffer) => ({
  purpose,
  publicPart,
  encryptedSecret: master.encrypt(secret, contextOf(purpose, publicPart)),
});

const rowOf = (master: Vault, purpose: Purpose, { publicPart, privateKey }: KeyPair) =>
  encryptedRow(master, purpose, publicPart, privateKey.export({ type: 'pkcs8', format: 'der' }));

async function createKeys(db: Db, master: Vault) {
  const generated = await firstKeys();
  const signing = PURPOSES.map((purpose) => rowOf(master, purpose, generated[purpose]));
  return db
    .insert(keys)
    .values([...signing, encryptedRow(master, 'vault', '', randomBytes(32))])
    .returning();
}

function decryptCurrent(master: Vault, rows: KeyRow[], purpose: Purpose | 'vault') {
  const row = rows.find((candidate) => candidate.purpose === purpose && !candidate.retiredAt);
  if (!row) {
    throw new StartupError(
      `The database has no "${purpose}" key, though this data folder has been used before. Check DATABASE_URL, or restore the database from a backup. No new key was made.`,
    );
  }
  try {
    return { ...row, secret: master.decrypt(row.encryptedSecret, contextOf(purpose, row.publicPart)) };
  } catch {
    throw new StartupError(
      'The master key does not open the keyring. Check master.key in the data folder, and YINZHENG_MASTER_KEY.',
    );
  }
}

function signingKeys(master: Vault, rows: KeyRow[]) {
  const entries = PURPOSES.map((purpose) => {
    const { id, publicPart, secret } = decryptCurrent(master, rows, purpose);
    const privateKey = createPrivateKey({ key: secret, type: 'pkcs8', format: 'der' });
    return [purpose, { id, publicPart, privateKey }];
  });
  return Object.fromEntries(entries) as Record<Purpose, SigningKey>;
}

const loadRows = (db: Db) => db.select().from(keys).orderBy(asc(keys.createdAt));

/** Keys are made at the first start. Later, a missing one stops start-up: a new one would be a new signer. */
export async function openKeyring(db: Db, source: MasterKeySource, wasSetUp: boolean): Promise<Keyring> {
  const stored = await loadRows(db);
  const isFirstStart = stored.length === 0 && !wasSetUp;
  const master = createVault(await loadMasterKey(source, isFirstStart));
  let rows = isFirstStart ? await createKeys(db, master) : stored;

  const keyring: Keyring = {
    ...signingKeys(master, rows),
    publicParts: (purpose) => rows.filter((row) => row.purpose === purpose).map((row) => row.publicPart),
    vault: createVault(decryptCurrent(master, rows, 'vault').secret),

    // Every change adds a row and none removes one, so the count is a version, and a late reply cannot go back.
    async refresh(within) {
      if ((await within.$count(keys)) <= rows.length) return;
      const latest = await loadRows(within);
      if (latest.length <= rows.length) return;
      Object.assign(keyring, signingKeys(master, latest));
      rows = latest;
    },

    async replace(tx, purpose, successor) {
      const isCurrent = and(eq(keys.purpose, purpose), isNull(keys.retiredAt));
      await tx.update(keys).set({ retiredAt: new Date() }).where(isCurrent);
      const row = rowOf(master, purpose, successor);
      return { ...successor, ...only(await tx.insert(keys).values(row).returning({ id: keys.id })) };
    },
  };
  return keyring;
}
