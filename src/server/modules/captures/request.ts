import { eq } from 'drizzle-orm';
import type { CaptureType, NewCaptures } from '#generated/types';
import { describeLinkProblem, holdsMoreThanLink, readLink } from '#rules/links';
import { isSampleUrl } from '#rules/sample';
import { siteOf } from '#rules/sites';
import type { Db, Tx } from '../../db/database';
import { invalid, type FieldFault } from '../../http/errors';
import type { Uses } from '../../services';
import { openAttestations, type AttestationRow, type EvidenceRequest, type NewRecord } from '../evidence';
import { enqueueCaptures } from './queue';
import { captures, type CaptureRow } from './tables';

type RequestFields = Partial<
  Pick<CaptureRow, 'pasted' | 'wantsPrint' | 'wantsOpening' | 'batchId' | 'place'>
>;

export interface WantedCapture extends Partial<NewRecord>, RequestFields {
  source: string;
  remoteBrowserId?: string | null;
}

export const isCapture = async (db: Db, id: string) => (await db.$count(captures, eq(captures.id, id))) > 0;

export const suggestedType = (url: string): CaptureType => siteOf(new URL(url).hostname)?.type ?? 'web';

/** One bad link refuses them all, so that nobody has to work out which were queued. */
export function readCaptures({ urls, type, preview, device, print, open }: NewCaptures): WantedCapture[] {
  const faults: FieldFault[] = [];
  const wanted = urls.flatMap((text, index) => {
    const link = readLink(text);
    if ('url' in link) {
      const pasted = holdsMoreThanLink(text) ? text : undefined;
      return {
        source: link.url,
        pasted,
        type,
        device,
        wantsPreview: preview,
        wantsPrint: print,
        wantsOpening: open,
      };
    }
    faults.push({ field: `urls.${index}`, message: describeLinkProblem(link.problem, text) });
    return [];
  });
  if (faults.length > 0) throw invalid(...faults);
  return wanted;
}

/** Makes each capture's record, its request and its place in the queue. A batch passes an `open` that reserves no money. */
export async function queueCaptures(
  services: Uses<'jobs'>,
  tx: Tx,
  call: EvidenceRequest,
  wanted: WantedCapture[],
  open = openAttestations,
): Promise<AttestationRow[]> {
  if (wanted.length === 0) return [];
  const drafts = wanted.map(
    ({ pasted, wantsPrint, wantsOpening, batchId, place, remoteBrowserId, ...record }) => ({
      request: { pasted, wantsPrint, wantsOpening, batchId, place },
      queued: { batchId, remoteBrowserId },
      record: {
        ...record,
        type: record.type ?? suggestedType(record.source),
        method: isSampleUrl(record.source) ? 'bundledSample' : 'browser',
        device: record.device ?? 'desktop',
        wantsMessage: record.wantsMessage ?? true,
      } satisfies NewRecord,
    }),
  );
  const rows = await open(
    tx,
    call,
    drafts.map(({ record }) => record),
  );
  await tx
    .insert(captures)
    .values(rows.map(({ id, position }, index) => ({ id, position, ...drafts[index]?.request })));
  await enqueueCaptures(
    services,
    tx,
    rows.map((row, index) => ({ ...row, ...drafts[index]?.queued, queuedAt: row.createdAt })),
  );
  return rows;
}
