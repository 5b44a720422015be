import { createHash, randomBytes } from 'node:crypto';

export const randomToken = () => randomBytes(32).toString('base64url');

// Tokens are random and long, so a fast hash is enough.
export const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');
