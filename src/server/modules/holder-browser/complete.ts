// The job that makes the files of a capture from the holder's browser, adds what the platform sees itself, and completes it.
import { createWriteStream } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { CaptureResult } from '#capture';
import { assembleVisit, HIDDEN_TOKEN, lookAtHost, type Visit } from '#capture/holder';
import type { Claims, Warning } from '#generated/types';
import { plainLine } from '#rules/format';
import { only, transact, type Tx } from '../../db/database';
import type { JobHandler } from '../../jobs/registry';
import { isOutage } from '../../outage';
import { VERSION } from '../../paths';
import { withScratchFolder } from '../../scratch';
import { isDiskFull } from '../../services';
import { followCapture, storeCaptureResult, type CaptureServices } from '../captures';
import {
  attestations,
  completeAttestation,
  concatParts,
  expireParts,
  failAttestations,
  storeJson,
  type AttestationRow,
  type Obtained,
} from '../evidence';
import { observeAddress, observeArrival, observeContent, observeHost } from './observations';
import { holderCaptures, type Arrival, type HolderCaptureRow } from './tables';
import { readUpload } from './upload';

/** A page that brings the server down must not keep the holder's capture from being sealed. */
const MAX_OWN_VISITS = 2;

const NOT_ASSEMBLED = {
  code: 'internal',
  zh: '平台无法处理扩展程序发来的内容，因此没有保全。它仍保存在扩展程序中，可以再次提交。',
  en: 'The platform could not process what the extension sent, so nothing is preserved. The extension still has it, and can send it again.',
} satisfies Warning;

const isWaiting = (id: string) =>
  and(eq(holderCaptures.attestationId, id), isNotNull(holderCaptures.arrival));

/** A parameter whose token stayed in the holder's browser is left out. */
const withoutTokens = (url: string) =>
  url
    .split(/(?=[?&#])/)
    .map((piece, position) => (position > 0 && piece.includes(HIDDEN_TOKEN) ? piece.charAt(0) : piece))
    .join('')
    .replace(/([?&])&+/g, '$1')
    .replace(/[?&]+(?=#|$)|#$/g, '');

function claimsOf({ surroundings, startedAt, finishedAt }: Visit, { clockOffset }: Arrival): Claims {
  const { userAgent, timeZone, siteAddress, extensionVersion: _version, ...found } = surroundings;
  const tidy = (text = '') => plainLine(text).trim() || undefined;
  return {
    ...{ deviceName: tidy(userAgent), deviceStartedAt: startedAt, deviceFinishedAt: finishedAt, clockOffset },
    browser: { ...found, timeZone: tidy(timeZone), siteAddress: tidy(siteAddress) },
  };
}

async function visitSignedOut(
  services: CaptureServices,
  record: AttestationRow,
  visit: Visit,
  folder: string,
  signal: AbortSignal,
) {
  const result = await services.capturer.capture({
    ...{ url: withoutTokens(visit.finalUrl), type: visit.type, open: false, forComparison: true, signal },
    requestedBy: { id: record.personId, name: record.actorName },
    workDir: await mkdtemp(join(folder, 'own-')),
  });
  return result.outcome === 'failed' ? undefined : result;
}

/** Under a role of their own, so that nothing shows them as the holder's page. */
const asOwnVisit = ({ files }: CaptureResult) =>
  files
    .filter(({ role }) => ['screenshot', 'text', 'archive', 'report'].includes(role))
    .map((file) => ({ ...file, name: `own-visit-${file.name}`, role: 'ownVisit' as const }));

async function obtain(
  services: CaptureServices,
  waiting: HolderCaptureRow & { arrival: Arrival },
  record: AttestationRow,
  folder: string,
  signal: AbortSignal,
): Promise<Obtained> {
  const { arrival } = waiting;
  const { parts, visit } = await readUpload(services, waiting, waiting.id, arrival);
  const path = join(folder, 'upload');
  await pipeline(concatParts(services, parts).chunks, createWriteStream(path));
  const theirs = await assembleVisit({
    ...{ visit, path, offset: arrival.indexBytes, productVersion: VERSION },
    workDir: await mkdtemp(join(folder, 'holder-')),
    requestedBy: { id: record.personId, name: record.actorName },
  });
  const [host, ours] = await Promise.all([
    lookAtHost(visit.finalUrl, services.config.capture, signal),
    waiting.attempts <= MAX_OWN_VISITS ? visitSignedOut(services, record, visit, folder, signal) : undefined,
  ]);

  const times = parts.map(({ storedAt }) => storedAt.getTime());
  const hasCode = visit.code === waiting.code;
  const startedAt = new Date(Math.min(...times, hasCode ? waiting.createdAt.getTime() : Infinity));
  const finishedAt = new Date(Math.max(...times));
  const observations = [
    ...observeArrival(visit, waiting, finishedAt),
    ...observeHost(visit, host),
    ...observeAddress(visit),
    ...observeContent(theirs, ours),
  ];
  const files = [...theirs.files, ...(ours ? asOwnVisit(ours) : [])];
  const obtained = await storeCaptureResult(services, record, { ...theirs, files, startedAt, finishedAt });
  const look = await storeJson(services, record, 'own-visit-host.json', host);
  return {
    ...obtained,
    source: { ...obtained.source, claims: claimsOf(visit, arrival), observations },
    files: [...obtained.files, { ...look, role: 'ownVisit' }],
  };
}

async function complete(services: CaptureServices, id: string, signal: AbortSignal) {
  const { db, logger } = services;
  const [waiting] = await db
    .update(holderCaptures)
    .set({ attempts: sql`${holderCaptures.attempts} + 1` })
    .where(isWaiting(id))
    .returning();
  if (!waiting?.arrival) return;
  const { arrival } = waiting;
  const record = only(await db.select().from(attestations).where(eq(attestations.id, id)));
  /** Of two runs, only the first to end writes anything. */
  const end = (write: (tx: Tx) => Promise<void>) =>
    transact(db, async (tx) => {
      const ended = await tx.update(holderCaptures).set({ arrival: null }).where(isWaiting(id)).returning();
      if (ended.length === 0) return;
      await write(tx);
      await expireParts(tx, waiting, waiting.id);
    });

  try {
    const obtained = await withScratchFolder(services, (folder) =>
      obtain(services, { ...waiting, arrival }, record, folder, signal),
    );
    await end(async (tx) => {
      if (arrival.rowId) await followCapture(tx, arrival.rowId, record);
      await completeAttestation(services, tx, id, obtained);
    });
  } catch (err) {
    // The upload is stored, so these only delay it.
    if (signal.aborted || isOutage(err) || isDiskFull(err)) throw err;
    logger.warn({ err, attestation: id }, "A capture from a holder's browser could not be assembled");
    await end((tx) => failAttestations(services, tx, [id], [NOT_ASSEMBLED]));
  }
}

export const completionJob = (services: CaptureServices): JobHandler<{ id: string }> => ({
  run: ({ id }, { signal }) => complete(services, id, signal),
  findDue: async () =>
    (
      await services.db
        .select({ id: holderCaptures.attestationId })
        .from(holderCaptures)
        .where(isNotNull(holderCaptures.arrival))
    ).flatMap(({ id }) => (id ? { id } : [])),
});
