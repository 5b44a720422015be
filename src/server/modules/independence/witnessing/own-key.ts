import { ed25519 } from '@noble/curves/ed25519.js';
import { hex } from '@scure/base';
import { cosign, type WitnessKey } from '#proof';
import type { Uses } from '../../../services';

/** Derived from the vault's key, so every process and every restored backup has the same one. */
export function ownWitness({ keyring, config }: Uses<'keyring' | 'config'>) {
  const secret = hex.decode(keyring.vault.fingerprint('cosigning key', 'witness'));
  const publicKey = ed25519.getPublicKey(secret);
  const name = config.outside.witnessName ?? `yinzheng-witness/${hex.encode(publicKey.slice(0, 8))}`;
  const key: WitnessKey = { name, publicKey };
  return {
    key,
    cosign: (note: string, at: Date) => cosign(note, key, at, (message) => ed25519.sign(message, secret)),
  };
}
