import { randomBytes } from 'node:crypto';
import { and, eq, isNull, lt } from 'drizzle-orm';
import { only, type Db, type Tx } from '../../db/database';
import type { Call, Handlers } from '../../http/call';
import { ApiError } from '../../http/errors';
import { fieldsOf } from '../../http/rows';
import type { Uses } from '../../services';
import { DAY, fromNow } from '../../time';
import { ownerOf, type Owner } from '../accounts';
import { inheritedFrom } from '../captures';
import { openCasesOf } from '../cases';
import { attestations, EVIDENCE_ERRORS, openAttestations, startAttestation } from '../evidence';
import { pricesFor } from '../money';
import { getPlatform, rootFor } from '../platforms';
import { packExtension } from './download';
import { HOLDER_BROWSER_ERRORS } from './errors';
import { holderCaptures } from './tables';
import { readUpload } from './upload';
import { isAddressOf, listWalledRows } from './walled-rows';

const CODE_LIFETIME_MS = 90 * DAY;

type HandlerServices = Uses<'db' | 'blobs' | 'jobs' | 'config' | 'logger'>;
type Upload = Awaited<ReturnType<typeof readUpload>>;

const thisCapture = ({ actorId }: Owner, id: string) =>
  and(eq(holderCaptures.actorId, actorId), eq(holderCaptures.id, id));

/** The record that an earlier call made, unless it failed and this call asks for another. */
async function recordOf(db: Db, { caller, path, body }: Call<'sealHolderCapture'>) {
  const [record] = await db
    .select({ id: attestations.id, no: attestations.no, status: attestations.status })
    .from(holderCaptures)
    .innerJoin(attestations, eq(attestations.id, holderCaptures.attestationId))
    .where(thisCapture(ownerOf(caller), path.id));
  return record?.status === 'failed' && record.id === body.failedId ? undefined : record;
}

async function openRecord(
  { jobs }: HandlerServices,
  tx: Tx,
  call: Call<'sealHolderCapture'>,
  { visit }: Upload,
) {
  const { caller, path, body } = call;
  const owner = ownerOf(caller);
  await tx
    .insert(holderCaptures)
    .values({ id: path.id, ...owner })
    .onConflictDoNothing();
  await tx.select().from(holderCaptures).where(thisCapture(owner, path.id)).for('update');
  const earlier = await recordOf(tx, call);
  if (earlier) return earlier;

  const inherited = body.rowId ? await inheritedFrom(tx, caller, body.rowId) : undefined;
  if (inherited && !isAddressOf(visit.url, inherited.source))
    throw new ApiError(HOLDER_BROWSER_ERRORS.otherAddress);
  const request = { ...call, body: { name: body.name, caseId: inherited ? undefined : body.caseId } };
  const record = {
    ...{ ...inherited, ...(body.name && { name: body.name.trim() }) },
    ...({ type: visit.type, method: 'holderBrowser', source: visit.url, wantsMessage: false } as const),
  };
  const { id, no } = only(await openAttestations(tx, request, [record]));
  await startAttestation(tx, id);
  const clockOffset = Math.round((Date.parse(body.deviceTime) - Date.now()) / 1000) || 0;
  const arrival = { ...fieldsOf(body, 'partCount', 'partsDigest', 'indexBytes', 'rowId'), clockOffset };
  await tx
    .update(holderCaptures)
    .set({ attestationId: id, arrival, attempts: 0 })
    .where(thisCapture(owner, path.id));
  await jobs.enqueue(tx, 'complete-holder-capture', [{ id }]);
  return { id, no, status: 'collecting' } as const;
}

export function holderBrowserHandlers(services: HandlerServices) {
  const { db, config } = services;
  return {
    downloadExtension: async ({ platformId, request }) =>
      packExtension(rootFor(config, await getPlatform(db, platformId), request)),

    async getExtensionContext({ caller }) {
      const { web, shop } = await pricesFor(db, caller);
      return {
        platformName: (await getPlatform(db, caller.platformId)).name,
        ...{ userId: caller.user.id, userName: caller.user.name, prices: { web, shop } },
        cases: await openCasesOf(db, caller),
      };
    },

    listWalledRows: ({ caller }) => listWalledRows(db, caller),

    async issueCaptureCode({ caller, path: { id } }) {
      const owner = ownerOf(caller);
      const { actorId, attestationId, createdAt } = holderCaptures;
      await db
        .delete(holderCaptures)
        .where(
          and(eq(actorId, owner.actorId), isNull(attestationId), lt(createdAt, fromNow(-CODE_LIFETIME_MS))),
        );
      await db
        .insert(holderCaptures)
        .values({ id, ...owner, code: randomBytes(16).toString('hex'), createdAt: new Date() })
        .onConflictDoNothing();
      const row = only(await db.select().from(holderCaptures).where(thisCapture(owner, id)));
      if (!row.code) throw new ApiError(EVIDENCE_ERRORS.wrongState);
      return { code: row.code, issuedAt: row.createdAt.toISOString() };
    },

    async sealHolderCapture(call) {
      const earlier = await recordOf(db, call);
      if (earlier) return earlier;
      const upload = await readUpload(services, ownerOf(call.caller), call.path.id, call.body);
      return call.commit((tx) => openRecord(services, tx, call, upload));
    },
  } satisfies Partial<Handlers>;
}
