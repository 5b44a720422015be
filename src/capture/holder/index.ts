// What the server needs for a capture from a holder's browser. The work loads on first use.
import type * as Assemble from './assemble';

export { lookAtHost, type HostLook } from '../guard/look';
export { HIDDEN_TOKEN } from '../passwords/tokens';
export { parseVisit, type Visit } from './visit';

export const assembleVisit: typeof Assemble.assembleVisit = async (upload) =>
  (await import('./assemble')).assembleVisit(upload);
