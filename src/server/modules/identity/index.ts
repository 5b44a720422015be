import type { IdentityServices } from './apply';
import { applicantHandlers } from './handlers';
import { reviewHandlers } from './review';

export { identityData } from './personal-data';
export { countPendingVerifications } from './review';
export { verifiedIdentity } from './views';

export const identityHandlers = (services: IdentityServices) => ({
  ...applicantHandlers(services),
  ...reviewHandlers(services),
});
