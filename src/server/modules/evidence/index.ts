// The record, its files, its custody chain and its sealing. Start with lifecycle.ts.
import { idsOf, transact } from '../../db/database';
import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { logCustodyHeads } from './record/custody';
import { evidenceData } from './record/erasure';

import { backfillSlice } from './sealing/outside/backfill';
import { timestampHandlers } from './sealing/outside/handlers';
import { timestampJob } from './sealing/outside/timestamps';
import { seal, sealMissed } from './sealing/seal';
import { files } from './tables';

export { EVIDENCE_ERRORS } from './errors';
export {
  concatParts,
  contiguousParts,
  expireParts,
  partsOf,
  requireAllParts,
  storePart,
  type StoredPart,
} from './files/parts';
export { makeThumbnail, THUMBNAIL, thumbnailOf } from './files/thumbnail';
export { ensurePresent, readChecked } from './files/read';
export {
  digestWhile,
  expireFiles,
  limitUpload,
  storeFiles,
  storeJson,
  storeUpload,
  UNKNOWN_TYPE,
  type SavedFile,
} from './files/store';
export {
  cancelAttestations,
  completeAttestation,
  failAttestations,
  insertAttestations,
  openAttestations,
  openCompleted,
  requireVerification,
  retryAttestations,
  startAttestation,
  type EvidenceRequest,
  type NewRecord,
} from './lifecycle';
export { changeNotes, confirmAttestation, payForAttestation, tidyNotes } from './record/changes';
export { costsSomething, reserveAgreedPrices, reservePricesOf } from './record/charging';
export { custodyLines, recordCustody, recordDownload, recordViewing } from './record/custody';
export { deleteAttestation, purgeSome, restoreAttestation } from './record/deletion';
export { finishErasures } from './record/erasure';
export {
  attestationById,
  findDownloadable,
  findOnPlatform,
  findOwned,
  findReadable,
  findUndeleted,
  findWritable,
  inCase,
  isSealed,
  lockAttestation,
  lockOwned,
  lockUndeleted,
  readableBy,
  requireDownloadable,
  withNumber,
  type SealedRow,
} from './record/find';
export { caseOfWork } from './record/filing';
export {
  addHolds,
  findExaminable,
  holdEvidence,
  liftHolds,
  lockReadable,
  requireExhibitable,
} from './record/legal-holds';
export { changeMany, type ManyChange } from './record/many';
export { openEvidence, openForOrder } from './record/staff';
export { FINISHED, requireTransition, transition } from './record/status';
export { firstStep, inSteps, loadOfRow, loadOfTexts, STEP_LOAD, STEP_ROWS } from './record/steps';
export {
  evidenceFiles,
  manifestOf,
  MAX_NAME_LENGTH,
  asSeenBy,
  nameOf,
  sealedFacts,
  summarise,
  summariseFor,
  summariseOneFor,
  summaryColumns,
  type SummaryRow,
} from './record/views';
export type { Obtained } from './sealing/manifest';
export { describeTrustServices } from './sealing/outside/handlers';
export { describeProof, loadProofs, type Proofs } from './sealing/proofs';
export { holds, attestations, custodyEvents, files, parts, timestamps, type AttestationRow } from './tables';

export const evidenceModule = {
  handlers: timestampHandlers,
  jobs: (services: Services): JobHandlers => ({
    seal: { run: (records) => seal(services, idsOf(records)) },
    'request-timestamps': timestampJob(services),
    'backfill-timestamps': {
      run: (slice) => transact(services.db, (tx) => backfillSlice(services, tx, slice)),
    },
    'log-custody': { run: (_, { signal }) => logCustodyHeads(services, signal) },
    'sweep-evidence': { run: () => sealMissed(services) },
  }),
  personalData: [evidenceData],
  blobTables: [files],
};
