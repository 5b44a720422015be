import { hkdfSync, createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** `context` is authenticated too, so that a secret cannot be moved to another row or purpose. */
export interface Vault {
  encrypt(secret: Uint8Array | string, context: string): Buffer;
  decrypt(ciphertext: Uint8Array, context: string): Buffer;
  /** The same for the same secret, and of no use for guessing it without the key. */
  fingerprint(secret: string, context: string): string;
}

/** AES-256-GCM. */
export const createVault = (key: Buffer): Vault => ({
  fingerprint: (secret, context) => Buffer.from(hkdfSync('sha256', key, secret, context, 32)).toString('hex'),
  encrypt(secret, context) {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', key, nonce).setAAD(Buffer.from(context));
    return Buffer.concat([nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()]);
  },
  decrypt(ciphertext, context) {
    const decipher = createDecipheriv('aes-256-gcm', key, ciphertext.subarray(0, NONCE_BYTES));
    decipher.setAAD(Buffer.from(context)).setAuthTag(ciphertext.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(ciphertext.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
  },
});
