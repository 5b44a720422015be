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
import { loadMasterKey, openSecret, sealSecret, type MasterKeySource } from './master-key';
import { keys, PURPOSES, type Purpose } from './tables';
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

function createKeys(db: Db, masterKey: Buffer) {
  const generated = generateKeys();
  const rows = PURPOSES.map((purpose) => {
    const { publicPart, privateKey } = generated[purpose];
    const secret = privateKey.export({ type: 'pkcs8', format: 'der' });
    return {
      purpose,
      publicPart,
      sealedSecret: sealSecret(masterKey, secret, contextOf(purpose, publicPart)),
    };
  });
  return db.insert(keys).values(rows).returning();
}

/** Keys are made once, at the first start. Later, a missing one stops start-up: a new one would be a new signer. */
export async function openKeyring(db: Db, source: MasterKeySource, wasSetUp: boolean): Promise<Keyring> {
  const stored = await db.select().from(keys).orderBy(asc(keys.createdAt));
  const isFirstStart = stored.length === 0 && !wasSetUp;
  const masterKey = await loadMasterKey(source, isFirstStart);
  const rows = isFirstStart ? await createKeys(db, masterKey) : stored;

  const current = (purpose: Purpose): SigningKey => {
    const row = rows.find((candidate) => candidate.purpose === purpose && !candidate.retiredAt);
    if (!row) {
      throw new StartupError(
        `The database has no "${purpose}" key, though this data folder has been used before. Check DATABASE_URL, or restore the database from a backup. No new key was made.`,
      );
    }
    const secret = openSecret(masterKey, row.sealedSecret, contextOf(purpose, row.publicPart));
    return {
      id: row.id,
      publicPart: row.publicPart,
      privateKey: createPrivateKey({ key: secret, type: 'pkcs8', format: 'der' }),
    };
  };
  return {
    ...(Object.fromEntries(PURPOSES.map((purpose) => [purpose, current(purpose)])) as Record<
      Purpose,
      SigningKey
    >),
    publicParts: (purpose) => rows.filter((row) => row.purpose === purpose).map((row) => row.publicPart),
  };
}
