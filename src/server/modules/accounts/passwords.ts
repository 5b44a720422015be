import { randomBytes } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { base32crockford } from '@scure/base';
import pLimit from 'p-limit';

/** Argon2id, with the second choice of RFC 9106. */
const COST = { memoryCost: 64 * 1024, timeCost: 3, parallelism: 4 };

// Hashing shares Node's thread pool with file writes, which a burst of sign-ins must not starve.
const twoAtOnce = pLimit(2);

const normalise = (password: string) => password.normalize('NFKC');

export const hashPassword = (password: string) => twoAtOnce(() => hash(normalise(password), COST));

/** Takes as long without a hash as with one, so that timing does not reveal which accounts exist. */
export async function isRightPassword(
  password: string,
  passwordHash: string | null | undefined,
): Promise<boolean> {
  if (passwordHash) return twoAtOnce(() => verify(passwordHash, normalise(password)));
  await hashPassword(password);
  return false;
}

/** 100 random bits, in characters that are hard to misread. */
export async function generatePassword() {
  const characters = base32crockford.encode(randomBytes(15)).toLowerCase();
  const password = [0, 5, 10, 15].map((start) => characters.slice(start, start + 5)).join('-');
  return { password, passwordHash: await hashPassword(password) };
}
