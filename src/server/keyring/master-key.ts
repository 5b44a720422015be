import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { writePrivateFile } from '../durable-files';
import { StartupError } from '../startup-error';

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export interface MasterKeySource {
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

/** `context` is authenticated too, so that a secret cannot be moved to another purpose or public key. */
export function sealSecret(masterKey: Buffer, secret: Uint8Array, context: string): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', masterKey, nonce).setAAD(Buffer.from(context));
  return Buffer.concat([nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()]);
}

export function openSecret(masterKey: Buffer, sealed: Uint8Array, context: string): Buffer {
  try {
    const decipher = createDecipheriv('aes-256-gcm', masterKey, sealed.subarray(0, NONCE_BYTES));
    decipher.setAAD(Buffer.from(context)).setAuthTag(sealed.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
  } catch {
    throw new StartupError(
      'The master key does not open the keyring. Check master.key in the data folder, and YINZHENG_MASTER_KEY.',
    );
  }
}
