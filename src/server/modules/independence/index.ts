import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { anchorJob } from './anchors';
import { cosignatureJob } from './cosignatures';
import { chainInfoHandlers } from './handlers';

export { describeAnchor, describeChains } from './anchors';
export { describeWitnesses } from './cosignatures';
export { anchorsOf, cosignaturesOf } from './coverage';
export { allOrFirstFailure, callTrustService, describeTrustService, trustService } from './trust-services';
export { listConflicts } from './witnessing/conflicts';
export { addWitnessRoute } from './witnessing/route';
export { logConflicts } from './witnessing/tables';
export { describeWitnessing } from './witnessing/witness';

export const independenceModule = {
  handlers: chainInfoHandlers,
  jobs: (services: Services): JobHandlers => ({
    'request-cosignatures': cosignatureJob(services),
    'anchor-checkpoints': anchorJob(services),
  }),
  personalData: [],
};
