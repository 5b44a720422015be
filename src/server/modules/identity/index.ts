import type { IdentityServices } from './apply';
import { applicantHandlers } from './handlers';
import { identityData } from './personal-data';
import { reviewHandlers } from './review';

export { countPendingVerifications } from './review';
export { verifiedIdentity } from './views';

export const identityModule = {
  handlers: (services: IdentityServices) => ({
    ...applicantHandlers(services),
    ...reviewHandlers(services),
  }),
  personalData: [identityData],
};
