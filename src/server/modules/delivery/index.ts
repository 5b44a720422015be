// Sealed evidence on its way out: the certificate, the package, shares and the public look-up.
import type { Services } from '../../services';
import { downloadHandlers } from './downloads';
import { lookUpHandlers } from './look-up';
import { deliveryData } from './personal-data';
import { shareHandlers } from './sharing/handlers';
import { sharedPaperHandlers } from './sharing/papers';
import { visitHandlers } from './sharing/visits';

export { certificateEdition, currentCertificate } from './certificate/editions';
export { DELIVERY_ERRORS } from './errors';
export { handOutTo, streamArchive, streamPackages, type Archive, type HandOut } from './package/archive';
export { addIndexedPackages } from './package/index-sheet';
export { assemblePackage, signWithPackageKey, type PackageServices } from './package/package';
export { verifyStored } from './package/verify-stored';
export { describeProcess, renderProcessStatements, type ProcessStatement } from './process/statement';
export { readSealedJson, sealedFiles } from './sealed-files';
export { isSafeInPlace, sendFile } from './serve-file';
export { readSharedLink } from './sharing/access';
export { insertShare } from './sharing/create';
export { custodyForOthers, nameOfShare, withRecipients } from './sharing/custody';
export { findByPass } from './sharing/pass';
export { revoke as revokeShare, revokeSharesOf } from './sharing/revoke';
export { describeShare, sharesById, sharesKnownTo, sharesWhere } from './sharing/shares';
export { shares, type ShareRow } from './tables';

export const deliveryModule = {
  handlers: (services: Services) => ({
    ...downloadHandlers(services),
    ...lookUpHandlers(services),
    ...shareHandlers(services),
    ...sharedPaperHandlers(services),
    ...visitHandlers(services),
  }),
  personalData: [deliveryData],
};
