// The doctor's checks that need the database. They only read.
import { existsSync } from 'node:fs';
import { and, desc, eq, inArray, isNotNull, isNull, ne, not, sql } from 'drizzle-orm';
import type { CheckupFinding } from '#generated/types';
import { describeCertificate, parseCertificates } from '#proof';
import { AFTER_REFUSAL, describeConflict } from '#rules/outside-texts';
import { PAGES } from '#rules/pages';
import { layoutOf } from '../../../data-folder';
import { only, type Db } from '../../../db/database';
import { countFailedJobs, dueJobs } from '../../../jobs/failed-jobs';
import { isSilent } from '../../../jobs/processes';
import { processes } from '../../../jobs/tables';
import { keys, openKeyring } from '../../../keyring';
import type { BlobStore, Uses } from '../../../services';
import { requireOwnStore } from '../../../store-marker';
import { DAY, fromNow } from '../../../time';
import { attestations, describeTrustServices, files } from '../../evidence';
import { listConflicts } from '../../independence';
import { missingHolidayYear } from '../../judicial';
import { logs } from '../../log';
import { platforms } from '../../platforms';
import { countDamage } from '../integrity/damage';
import { describeScrub } from '../integrity/scrub';
import { examine, ok, problem, skipped, warning } from './finding';
import { checkMigrations } from './migrations';

const CLOCK_SLACK_MS = 2000;
const EXPIRY_WARNING_DAYS = 60;
const RECENT_FILES = 50;
const LONG_WAIT_SECONDS = 600;
const STALE_SCRUB_DAYS = 30;

interface Examined extends Uses<'db' | 'config'> {
  /** Undefined if the store could not be opened. */
  blobs: BlobStore | undefined;
  /** No server has the embedded database open, so a process that it still lists has crashed. */
  isStopped?: boolean;
}

async function checkKeyring({ db, config, blobs }: Examined) {
  // Told that it was set up, it makes no key.
  const keyring = await openKeyring(
    db,
    { setting: config.masterKey, file: layoutOf(config.dataDir).masterKey },
    true,
  );
  if (blobs) await requireOwnStore({ blobs, keyring, config });
  return ok(`The master key opens the keyring${blobs ? ", and the store is this installation's" : ''}.`);
}

async function checkClock({ db, config }: Examined) {
  if (!config.databaseUrl) return skipped("The embedded database runs on this machine's clock.");
  const before = Date.now();
  const { at } = only(
    await db
      .select({ at: sql`extract(epoch from clock_timestamp()) * 1000`.mapWith(Number) })
      .from(sql`(select 1) one`),
  );
  // The database read its clock at some moment of the round trip.
  const apart = Math.max(before - at, at - Date.now());
  return apart > CLOCK_SLACK_MS
    ? problem(
        `This machine's clock and the database's are ${Math.round(apart / 1000)} s apart.`,
        'Synchronise both with NTP. Evidence is timestamped by this clock.',
      )
    : ok("This machine's clock agrees with the database's.");
}

async function checkCertificates(db: Db) {
  const inUse = and(inArray(keys.purpose, ['root', 'timestamp', 'certificate']), isNull(keys.retiredAt));
  const [first] = (await db.select({ pem: keys.publicPart }).from(keys).where(inUse))
    .flatMap(({ pem }) => parseCertificates(pem).map(describeCertificate))
    .sort((a, b) => a.notAfter.localeCompare(b.notAfter));
  if (!first)
    return problem('The keyring has no signing certificate.', 'Restore the database from a backup.');
  const [end, day] = [new Date(first.notAfter), first.notAfter.slice(0, 10)];
  const advice = 'Replace it with `yinzheng keys`. What was sealed before the expiry stays valid.';
  if (end < new Date()) return problem(`${first.subject} expired on ${day}.`, advice);
  return end < fromNow(EXPIRY_WARNING_DAYS * DAY)
    ? warning(`${first.subject} expires on ${day}.`, advice)
    : ok(`The first signing certificate to expire does so on ${day}.`);
}

async function checkRecentFiles({ db, blobs }: Examined) {
  if (!blobs) return skipped('The store cannot be opened.');
  const recent = await db
    .select({ id: files.id, bytes: files.bytes, no: attestations.no })
    .from(files)
    .innerJoin(attestations, eq(attestations.id, files.attestationId))
    .where(and(isNotNull(files.position), isNull(files.expiresAt)))
    .orderBy(desc(files.createdAt))
    .limit(RECENT_FILES);
  if (recent.length === 0) return skipped('There is no evidence file yet.');
  const lost: string[] = [];
  for (const { id, bytes, no } of recent) if ((await blobs.size(id)) !== bytes) lost.push(no);
  return lost.length > 0
    ? problem(
        `Of the ${recent.length} newest evidence files, missing or of another size: ${lost.length}, such as one of ${lost[0]}.`,
        'Check that the settings name the right store. `yinzheng audit` names every file to restore.',
      )
    : ok(`The newest evidence files are present (${recent.length} looked for).`);
}

async function checkWorkers({ db, config, isStopped }: Examined) {
  const running = isStopped
    ? 0
    : await db.$count(processes, and(ne(processes.role, 'server'), not(isSilent(config))));
  if (running === 0)
    return warning(
      'No process runs jobs, so nothing is captured, sealed or scrubbed.',
      'Start `yinzheng serve`, or `yinzheng worker` in a cluster.',
    );
  const late = (await dueJobs(db)).find(({ seconds }) => seconds > LONG_WAIT_SECONDS);
  return late
    ? warning(
        `A "${late.name}" job has waited ${Math.round(late.seconds / 60)} minutes.`,
        "Read the workers' logs, or add a worker.",
      )
    : ok(`Processes that run jobs: ${running}.`);
}

async function checkFailedJobs(db: Db) {
  const failed = await countFailedJobs(db);
  return failed > 0
    ? warning(`Jobs that have failed: ${failed}.`, 'See why at /admin/jobs, and retry them there.')
    : ok('No job has failed.');
}

async function checkDamage(db: Db) {
  const faults = await countDamage(db);
  if (faults > 0)
    return problem(
      `Faults that are not mended: ${faults}.`,
      'See /admin/damage, restore what it names from a backup, and run `yinzheng audit`.',
    );
  const { lastPass } = await describeScrub(db);
  const advice = 'Keep a process that runs jobs going, and run `yinzheng audit` to check everything now.';
  if (!lastPass) return warning('The scrub has not finished a pass yet.', advice);
  const message = `No damage is known. The scrub last finished a pass at ${lastPass.finishedAt}.`;
  return new Date(lastPass.finishedAt) < fromNow(-STALE_SCRUB_DAYS * DAY)
    ? warning(message, advice)
    : ok(message);
}

async function checkTrustServices(examined: Examined) {
  const { db } = examined;
  const conflicts = await listConflicts(db);
  const [current] = await db
    .select({ origin: logs.origin })
    .from(logs)
    .innerJoin(keys, eq(keys.id, logs.keyId))
    .where(isNull(keys.retiredAt));
  const refusal = conflicts.find(({ refusedBy, origin }) => refusedBy && origin === current?.origin);
  if (refusal) return problem(describeConflict(refusal).en, AFTER_REFUSAL.en);
  const [conflict] = conflicts;
  const advice = `See ${PAGES.adminIndependence}.`;
  if (conflict) return warning(describeConflict(conflict).en, advice);
  const services = await describeTrustServices(examined);
  if (services.length === 0) return skipped('No outside authority, witness or chain is set up.');
  const failing = services.find(({ state }) => state === 'failing');
  return failing
    ? warning(`${failing.name} gives no proofs: ${failing.lastProblem}.`, advice)
    : ok(`None is failing, of ${services.length}.`);
}

async function checkHolidays(db: Db) {
  const missing: string[] = [];
  for (const { id } of await db.select({ id: platforms.id }).from(platforms).orderBy(platforms.id)) {
    const year = await missingHolidayYear(db, id);
    if (year) missing.push(`${year} on the platform "${id}"`);
  }
  return missing.length > 0
    ? warning(
        `The holidays are not known for ${missing.join(', ')}, so due dates there count every weekday.`,
        "Enter the State Council's notice at /admin/holidays.",
      )
    : ok('The holidays are known for the coming due dates.');
}

export async function checkDatabase(examined: Examined): Promise<CheckupFinding[]> {
  const { db, config } = examined;
  const advice = 'Check the database and its log.';
  const wasSetUp = existsSync(layoutOf(config.dataDir).identity);
  const migrations = await examine('migrations', advice, () => checkMigrations(db, wasSetUp));
  const clock = await examine('clock', advice, () => checkClock(examined));
  if (migrations.status !== 'ok')
    return [
      migrations,
      clock,
      { check: 'contents', ...skipped("The database's tables are not this version's.") },
    ];
  return [
    migrations,
    clock,
    await examine('keyring', 'Use the master key and the store that belong to this database.', () =>
      checkKeyring(examined),
    ),
    await examine('certificates', advice, () => checkCertificates(db)),
    await examine('recent files', 'Check that the store can be reached.', () => checkRecentFiles(examined)),
    await examine('workers', advice, () => checkWorkers(examined)),
    await examine('failed jobs', advice, () => checkFailedJobs(db)),
    await examine('outside parties', advice, () => checkTrustServices(examined)),
    await examine('holidays', advice, () => checkHolidays(db)),
    await examine('damage', advice, () => checkDamage(db)),
  ];
}
