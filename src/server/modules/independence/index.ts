export { anchorPullers, describeAnchor, describeChains } from './anchors';
export { cosignaturePullers, describeWitnesses } from './cosignatures';
export { anchorsOf, cosignaturesOf } from './coverage';
export { chainInfoHandlers } from './handlers';
export { allOrFirstFailure, describeTrustService, trustService, partyPuller } from './trust-services';
export { listConflicts } from './witnessing/conflicts';
export { addWitnessRoute } from './witnessing/route';
export { logConflicts } from './witnessing/tables';
export { describeWitnessing } from './witnessing/witness';
