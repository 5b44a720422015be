// The job that builds an edition or a preview, and issues the edition.
import { and, eq, isNull } from 'drizzle-orm';
import { PAGES } from '#rules/pages';
import type { Text } from '#rules/text';
import { only, transact, type Db } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import { findRow } from '../../../http/rows';
import { fence } from '../../../jobs/fence';
import type { JobHandler, JobRun } from '../../../jobs/registry';
import { isOutage } from '../../../outage';
import { withScratchFolder } from '../../../scratch';
import { isDiskFull, type Uses } from '../../../services';
import { fromNow } from '../../../time';
import { liftHolds } from '../../evidence';
import { sequence } from '../../log';
import { getPlatform, publicLink } from '../../platforms';
import { BUNDLE_ERRORS } from '../errors';
import { issuedFor, recordsOf, requireSubjects } from '../exhibits/subjects';
import { survey } from '../exhibits/survey';
import { printForBuild } from '../print/thread';
import { bundleEditions, bundles, type BundleRow, type EditionRow } from '../tables';
import type { BuildServices } from './assemble';
import type { Candidate } from './prepare';
import { issueEdition, type EditionIdentity } from './register';
import { expireFilesOf } from './remove';
import { EditionFiles } from './edition-files';

type JobServices = BuildServices & Uses<'scratchDir' | 'jobs'>;

const MOST_CRASHES = 3;
const WAIT_MS = 1500;

const PROBLEMS = {
  failed: {
    zh: '平台生成证据册时出错，证据不受影响。请重试；如果仍然失败，请联系运营者。',
    en: 'The platform failed while it built the bundle. The evidence is unharmed. Try again, and tell the operator if it still fails.',
  },
  diskFull: {
    zh: '平台的存储空间不足，请联系运营者。',
    en: 'The platform is out of storage. Tell the operator.',
  },
} satisfies Record<string, Text>;

const isBuilding = eq(bundleEditions.status, 'building');

/** It throws if the edition has been deleted, or this run has been given up. */
async function save(db: Db, { id }: EditionRow, run: JobRun, set: Partial<EditionRow>) {
  const saved = await db
    .update(bundleEditions)
    .set(set)
    .where(and(eq(bundleEditions.id, id), isBuilding, isNull(bundleEditions.manifest), fence(run)))
    .returning({ id: bundleEditions.id });
  if (saved.length === 0) throw new ApiError(BUNDLE_ERRORS.stopped);
}

/** Undefined while a reading copy is still being made. */
async function candidatesOf(db: Db, bundle: BundleRow, { arrangement: { exhibits } }: EditionRow) {
  const subjects = await requireSubjects(db, undefined, exhibits);
  const issued = await issuedFor(db, bundle, recordsOf(subjects));
  const candidates: Candidate[] = [];
  for (const [at, exhibit] of exhibits.entries()) {
    const subject = only(subjects.slice(at));
    const surveyed = await survey(db, subject);
    if (surveyed.state === 'waiting') return undefined;
    const own = issued.filter(({ attestationId }) => attestationId === exhibit.attestationId);
    candidates.push({ number: at + 1, exhibit, subject, survey: surveyed, issued: own });
  }
  return candidates;
}

async function identityOf(
  db: Db,
  { platformId }: BundleRow,
  { no, edition }: EditionRow,
): Promise<EditionIdentity | undefined> {
  if (!no || !edition) return undefined;
  const platform = await getPlatform(db, platformId);
  return {
    no,
    edition,
    platform: platform.name,
    queryUrl: publicLink(platform, PAGES.query, { no }),
    issuedAt: new Date(),
  };
}

/** False if it must wait. */
async function build(services: JobServices, row: EditionRow, run: JobRun) {
  const { db, keyring } = services;
  const { id, bundleId, arrangement } = row;
  const bundle = await findRow(db, bundles, eq(bundles.id, bundleId));
  const candidates = await candidatesOf(db, bundle, row);
  if (!candidates) return false;
  if (row.crashes >= MOST_CRASHES) throw new ApiError(BUNDLE_ERRORS.failed, { problem: PROBLEMS.failed });
  await save(db, row, run, { crashes: row.crashes + 1, percent: 1 });
  const { assemble } = await import('./assemble');
  const identity = await identityOf(db, bundle, row);
  const tools = {
    print: printForBuild,
    signal: run.signal,
    output: new EditionFiles(services, id),
    key: keyring.certificate,
  };
  const built = await withScratchFolder(services, (folder) =>
    assemble(services, { ...tools, folder, arrangement, identity }, candidates, (done) =>
      save(db, row, run, { percent: Math.ceil(100 * done) }),
    ),
  );
  await transact(db, async (tx) => {
    // The next edition's number is chosen under this lock.
    await tx.select({ id: bundles.id }).from(bundles).where(eq(bundles.id, bundleId)).for('no key update');
    const manifest =
      identity && (await issueEdition(tx, { id, bundleId, platformId: bundle.platformId }, identity, built));
    await save(tx, row, run, { built, manifest });
  });
  return true;
}

/** A fault of the bundle's own ends the build. After one of the platform's, the job is tried again. */
async function fail({ db, logger }: JobServices, row: EditionRow, run: JobRun, error: unknown) {
  const isThis = and(eq(bundleEditions.id, row.id), isBuilding, isNull(bundleEditions.manifest));
  if (run.signal.aborted || isOutage(error)) {
    await db.update(bundleEditions).set({ crashes: row.crashes }).where(isThis);
    throw error;
  }
  if (!(error instanceof ApiError))
    logger.error({ err: error, edition: row.id }, 'A bundle could not be built');
  const problem =
    error instanceof ApiError ? error.text : isDiskFull(error) ? PROBLEMS.diskFull : PROBLEMS.failed;
  await transact(db, async (tx) => {
    const failed = await tx
      .update(bundleEditions)
      .set({ status: 'failed', problem })
      .where(and(isThis, fence(run)))
      .returning({ id: bundleEditions.id });
    if (failed.length === 0) return;
    await expireFilesOf(tx, [row.id]);
    await liftHolds(tx, row.id);
  });
}

export const buildJob = (services: JobServices): JobHandler<{ id: string }> => ({
  findDue: () => services.db.select({ id: bundleEditions.id }).from(bundleEditions).where(isBuilding),
  async run({ id }, run) {
    const { db } = services;
    const isThis = and(eq(bundleEditions.id, id), isBuilding);
    const [row] = await db.select().from(bundleEditions).where(isThis);
    if (!row) return undefined;
    try {
      if (!row.built && !(await build(services, row, run))) return fromNow(WAIT_MS);
    } catch (error) {
      return fail(services, row, run, error);
    }
    if (row.no) await sequence(services);
    await db.update(bundleEditions).set({ status: 'ready', percent: 100 }).where(isThis);
    return undefined;
  },
});
