import { randomBytes } from 'node:crypto';
import { eq, isNull, max } from 'drizzle-orm';
import { makeBundleNumber, NUMBER_RANDOM_BYTES } from '#rules/preservation-number';
import type { Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { insertRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { addHolds } from '../../evidence';
import { recordsOf, requireSubjects } from '../exhibits/subjects';
import { bundleEditions, bundleRegister, type BundleRow } from '../tables';
import { arrangementOf, editionsOf } from './find';
import { removeEditions } from './remove';

/** A bundle has at most one build that is not issued: a running one, a failed one, or a preview. It must be locked. */
export async function requestEdition(
  { jobs }: Uses<'jobs'>,
  tx: Tx,
  caller: Caller,
  bundle: BundleRow,
  basis: string,
  isPreview: boolean,
) {
  const { id: bundleId } = bundle;
  const records = recordsOf(await requireSubjects(tx, caller, bundle.exhibits));
  const running = (await editionsOf(tx, bundle)).find(
    (one) => one.status === 'building' && one.basis === basis && (one.no === null) === isPreview,
  );
  if (running) return running;

  await removeEditions(tx, caller, eq(bundleEditions.bundleId, bundleId), isNull(bundleEditions.manifest));
  const [latest] = await tx
    .select({ edition: max(bundleRegister.edition) })
    .from(bundleRegister)
    .where(eq(bundleRegister.bundleId, bundleId));
  const no = makeBundleNumber(randomBytes(NUMBER_RANDOM_BYTES));
  const row = await insertRow(tx, bundleEditions, {
    ...{ bundleId, basis, arrangement: arrangementOf(bundle), status: 'building' },
    ...(!isPreview && { no, edition: (latest?.edition ?? 0) + 1 }),
  });
  if (!isPreview) await addHolds(tx, records, { id: row.id, no });
  await jobs.enqueue(tx, 'build-bundle', [{ id: row.id }]);
  return row;
}
