import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  randomBytes,
  type KeyObject,
} from 'node:crypto';
import { asc } from 'drizzle-orm';
import { OID } from '#proof';
import type { Db } from '../db/database';
import { StartupError } from '../startup-error';
import { loadMasterKey, type MasterKeySource } from './master-key';
import { keys, PURPOSES, type Purpose } from './tables';
import { createVault, type Vault } from './vault';
import { issueCertificate } from './x509';

export interface SigningKey {
  id: string;
  /** PEM: a certificate chain, or a bare public key. */
  publicPart: string;
  privateKey: KeyObject;
}

export type Keyring = Record<Purpose, SigningKey> & {
  /** Those of retired keys too, oldest first. */
  publicParts(purpose: Purpose): string[];
  vault: Vault;
};

const contextOf = (purpose: string, publicPart: string) => `${purpose}\n${publicPart}`;

function generateKeys(): Record<Purpose, Omit<SigningKey, 'id'>> {
  const tag = randomBytes(4).toString('hex');
  const party = (role: string) => ({
    name: `Yinzheng ${role} ${tag}`,
    privateKey: generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey,
  });
  const root = party('root');
  const rootPem = issueCertificate(root, root);
  const certified = (role: string, onlyFor?: string) => {
    const subject = party(role);
    return { privateKey: subject.privateKey, publicPart: issueCertificate(subject, root, onlyFor) + rootPem };
  };
  const bare = () => {
    const { privateKey } = generateKeyPairSync('ed25519');
    return {
      privateKey,
      publicPart: createPublicKey(privateKey).export({ type: 'spki', format: 'pem' }).toString(),
    };
  };
  return {
    root: { privateKey: root.privateKey, publicPart: rootPem },
    timestamp: certified('self-issued timestamps', OID.timeStamping),
    certificate: certified('certificates'),
    log: bare(),
    package: bare(),
    link: bare(),
  };
}

function createKeys(db: Db, master: Vault) {
  const generated = generateKeys();
  const signing = PURPOSES.map((purpose) => {
    const { publicPart, privateKey } = generated[purpose];
    return { purpose, publicPart, secret: privateKey.export({ type: 'pkcs8', format: 'der' }) };
  });
  const rows = [...signing, { purpose: 'vault' as const, publicPart: '', secret: randomBytes(32) }].map(
    ({ secret, ...row }) => ({
      ...row,
      sealedSecret: master.seal(secret, contextOf(row.purpose, row.publicPart)),
    }),
  );
  return db.insert(keys).values(rows).returning();
}

function openCurrent(master: Vault, rows: (typeof keys.$inferSelect)[], purpose: Purpose | 'vault') {
  const row = rows.find((candidate) => candidate.purpose === purpose && !candidate.retiredAt);
  if (!row) {
    throw new StartupError(
      `The database has no "${purpose}" key, though this data folder has been used before. Check DATABASE_URL, or restore the database from a backup. No new key was made.`,
    );
  }
  try {
    return { ...row, secret: master.open(row.sealedSecret, contextOf(purpose, row.publicPart)) };
  } catch {
    throw new StartupError(
      'The master key does not open the keyring. Check master.key in the data folder, and YINZHENG_MASTER_KEY.',
    );
  }
}

/** Keys are made once, at the first start. Later, a missing one stops start-up: a new one would be a new signer. */
export async function openKeyring(db: Db, source: MasterKeySource, wasSetUp: boolean): Promise<Keyring> {
  const stored = await db.select().from(keys).orderBy(asc(keys.createdAt));
  const isFirstStart = stored.length === 0 && !wasSetUp;
  const master = createVault(await loadMasterKey(source, isFirstStart));
  const rows = isFirstStart ? await createKeys(db, master) : stored;

  const signingKey = (purpose: Purpose): SigningKey => {
    const { id, publicPart, secret } = openCurrent(master, rows, purpose);
    return { id, publicPart, privateKey: createPrivateKey({ key: secret, type: 'pkcs8', format: 'der' }) };
  };
  return {
    ...(Object.fromEntries(PURPOSES.map((purpose) => [purpose, signingKey(purpose)])) as Record<
      Purpose,
      SigningKey
    >),
    publicParts: (purpose) => rows.filter((row) => row.purpose === purpose).map((row) => row.publicPart),
    vault: createVault(openCurrent(master, rows, 'vault').secret),
  };
}
