import { periodic, worker, type JobWorker, type Puller } from '../../jobs/job';
import type { Services } from '../../services';
import { batchHandlers } from './batches/handlers';
import { forgetOldImports } from './batches/import-parts';
import { batchStepWorker } from './batches/steps';
import { captureDispatcher } from './captures/dispatcher';
import { captureHandlers } from './captures/handlers';
import { forgetOldPaces } from './captures/pacing';
import { deliveryHandlers } from './delivery/handlers';
import { intakeHandlers } from './intake/handlers';
import { remarkWorker } from './intake/long-remarks';
import { removeExpiredFiles } from './intake/store-file';
import { SEAL_JOB } from './jobs';
import { publicHandlers } from './public/handlers';
import { logCustodyHeads } from './records/custody';
import { recordHandlers } from './records/handlers';
import { backfillWorker } from './sealing/outside/backfill';
import { independenceHandlers } from './sealing/outside/handlers';
import { timestampPullers } from './sealing/outside/timestamps';
import { seal, SEAL_BATCH, sealMissed } from './sealing/seal';
import { shareHandlers } from './sharing/shares';
import { visitHandlers } from './sharing/visits';

export { retryBatch } from './batches/rows';
export { getBatch } from './batches/views';
export { countUnansweredFeedback } from './captures/feedback';
export { fail, keep } from './captures/keep';
export { runNextLent, cancelLent } from './captures/lent';
export { countCaptures, requeueAbandoned } from './captures/queue';
export { cancel } from './captures/cancel';
export { allowed, queueCaptures } from './captures/request';
export type { CaptureServices, Lender } from './captures/run';
export { makeThumbnail } from './captures/screenshots';
export { currentCertificate, certificateEdition } from './certificate/editions';
export { costsSomething } from './charging';
export { streamArchive, type Archive } from './delivery/archive';
export { type PackageServices, sealedFiles } from './delivery/package';
export { readChecked } from './delivery/read-file';
export { verifyStored } from './delivery/verify-stored';
export { EVIDENCE_ERRORS } from './errors';
export { openAttestation, type EvidenceRequest } from './intake/open-attestation';
export {
  storePart,
  partsOf,
  joined,
  releaseParts,
  type StoredPart,
  describePart,
  requireWhole,
  unbroken,
} from './intake/parts';
export { storeUpload, expireFiles, storeJson, type KeptFile, storeFiles } from './intake/store-file';
export { recordCustody } from './records/custody';
export { deleteAttestation, purgeSome } from './records/deletion';
export { viewAttestation } from './records/detail';
export { finishErasures } from './records/erasure';
export { findOwned, attestationById, type SealedRow, findReleased, released } from './records/find';
export { findExhibitable, releaseEvidence, listExhibitable, holdEvidence } from './records/holds';
export { listAttestations } from './records/list';
export { addAllPackages, evidenceData, requireSettled } from './records/personal-data';
export { idOfNumber, numbersOf, openHeld } from './records/staff';
export { move } from './records/status';
export { summarise, nameOf, manifestOf, evidenceFiles } from './records/views';
export { describeProof, loadProofs } from './sealing/proofs';
export { writeManifest, type Obtained } from './sealing/write-manifest';
export { describeParties } from './sealing/outside/handlers';
export { custodyForOthers } from './sharing/custody';
export { shareData, sharesById } from './sharing/shares';
export { readSharedLink } from './sharing/standing';
export { countSealed } from './records/figures';
export { attestations, type AttestationRow, custodyEvents, parts, files, timestamps } from './tables';

export const evidenceHandlers = (services: Services) => ({
  ...intakeHandlers(services),
  ...captureHandlers(services),
  ...batchHandlers(services),
  ...recordHandlers(services),
  ...deliveryHandlers(services),
  ...publicHandlers(services),
  ...independenceHandlers(services),
  ...shareHandlers(services),
  ...visitHandlers(services),
});

export const evidenceWorkers = (services: Services): (JobWorker | Puller)[] => [
  captureDispatcher(services),
  batchStepWorker(services),
  remarkWorker(services),
  ...timestampPullers(services),
  backfillWorker(services),
  worker(SEAL_JOB, { batchSize: SEAL_BATCH }, async (jobs) => {
    await seal(
      services,
      jobs.map(({ id }) => id),
    );
  }),
  periodic(
    { name: 'log-custody', title: { zh: '将保管链记入日志', en: 'Enter custody chains in the log' } },
    3600,
    (signal) => logCustodyHeads(services, signal),
  ),
  periodic(
    { name: 'sweep-evidence', title: { zh: '巡检与清理证据', en: 'Sweep the evidence' } },
    300,
    async (signal) => {
      await sealMissed(services);
      await removeExpiredFiles(services, signal);
      await forgetOldImports(services.db);
      await forgetOldPaces(services.db);
    },
  ),
];
