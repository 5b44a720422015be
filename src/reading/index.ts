export { loadPdf } from './formats/pdf';
export { drawPage } from './formats/pdf-picture';
export { MAX_READ_BYTES } from './limits';
export { lossesAmong } from './notes';
export { photoClaims } from './photo-claims';
export { TOO_LARGE } from './problems';

export { readDocument } from './thread';
export type * from './types';
