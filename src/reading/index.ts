export { MAX_READ_BYTES } from './limits';
export { photoClaims } from './photo-claims';
export { TOO_LARGE } from './problems';

export { readDocument } from './thread';
export type * from './types';
