import { and, eq, sql } from 'drizzle-orm';
import { enums } from '#generated/enums';
import type { JudicialService, Office, ServiceTerms } from '#generated/types';
import { describeCertificate, parseCertificates } from '#proof';
import { only, type Db, type Tx } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import { fieldsOf } from '../../../http/rows';
import { beijingDay } from '../../../time';
import { accounts } from '../../accounts';
import { listPricesOf } from '../../money';
import { getPlatform, isOn, type PlatformRow } from '../../platforms';
import { calendarOf } from '../calendar/calendar';
import { addWorkingDays, knowsYearOf } from '../calendar/working-days';
import { JUDICIAL_ERRORS } from '../errors';
import { SERVICES, STAFF_ROLES } from '../services';
import { offices, registers, type JudicialRow, type OfficeRow } from '../tables';
import { canStamp } from './keys';

export function describeOffice(row: OfficeRow): Office {
  const chain = row.certificateChain;
  const certificate = chain ? describeCertificate(only(parseCertificates(chain))) : undefined;
  return {
    ...fieldsOf(row, 'id', 'kind', 'officeName', 'officeAddress', 'phone', 'licenceNo', 'registerMark'),
    ...fieldsOf(row, 'keptPercent', 'isOpen', 'isSelfIssued'),
    fingerprint: certificate?.fingerprint,
    expiresAt: certificate?.notAfter,
  };
}

export const officeOf = async (db: Db, { officeId }: JudicialRow) =>
  only(await db.select().from(offices).where(eq(offices.id, officeId)));

const staffCountOf = (db: Db, { platformId, kind }: OfficeRow) =>
  db.$count(
    accounts,
    and(
      eq(accounts.platformId, platformId),
      eq(accounts.role, STAFF_ROLES[kind]),
      eq(accounts.status, 'active'),
    ),
  );

/** For the operator, who must learn why an office takes no orders. */
export async function describeWithStaff(db: Db, office: OfficeRow): Promise<Office> {
  const needs = Object.values(SERVICES).map((rules) => (rules.office === office.kind ? rules.staff : 0));
  return {
    ...describeOffice(office),
    staffCount: await staffCountOf(db, office),
    staffNeeded: Math.max(...needs),
  };
}

/** For each service: whether the platform offers it, and the office that could see it through. */
async function availabilityOfServices(db: Db, platform: PlatformRow) {
  const all = await db.select().from(offices).where(eq(offices.platformId, platform.id));
  const able = all.filter((office) => office.isOpen && canStamp(office));
  const staff = await Promise.all(able.map((office) => staffCountOf(db, office)));
  return (service: JudicialService) => {
    const isOffered = !SERVICES[service].isNotarization || isOn(platform, 'NotarizationService');
    const office = able.find(
      ({ kind }, index) =>
        kind === SERVICES[service].office && (staff[index] ?? 0) >= SERVICES[service].staff,
    );
    return { isOffered, office, isOpen: isOffered && office !== undefined };
  };
}

export async function openServicesOf(db: Db, platform: PlatformRow) {
  const availabilityOf = await availabilityOfServices(db, platform);
  return enums.JudicialService.filter((service) => availabilityOf(service).isOpen);
}

/** The office that takes orders for a service now. */
export async function requireOffice(
  db: Db,
  { platformId, service }: Pick<JudicialRow, 'platformId' | 'service'>,
) {
  const availabilityOf = await availabilityOfServices(db, await getPlatform(db, platformId));
  const { isOffered, office } = availabilityOf(service);
  if (!isOffered) throw new ApiError(JUDICIAL_ERRORS.notOffered);
  if (!office) throw new ApiError(JUDICIAL_ERRORS.noOffice);
  return office;
}

export async function termsOf(db: Db, platformId: string): Promise<ServiceTerms[]> {
  const [calendar, priceOf] = [await calendarOf(db, platformId), await listPricesOf(db, platformId)];
  const availabilityOf = await availabilityOfServices(db, await getPlatform(db, platformId));
  return enums.JudicialService.map((service) => {
    const { isOffered, isOpen, office } = availabilityOf(service);
    const { workingDays } = SERVICES[service];
    const dueOn = addWorkingDays(calendar, beijingDay(), workingDays);
    return {
      ...{ service, isOffered, isOpen, workingDays, dueOn, fee: priceOf[service], postage: priceOf.postage },
      office: office && describeOffice(office),
      isCalendarKnown: knowsYearOf(calendar, dueOn),
    };
  });
}

/** It commits with the approval, so the register has no gap and no number twice. */
export async function nextRegisterNo(
  tx: Tx,
  { id, registerMark }: OfficeRow,
  service: JudicialService,
  day: string,
) {
  const series = service === 'seal' ? '（核验）' : '';
  const { year, serial } = only(
    await tx
      .insert(registers)
      .values({ officeId: id, series, year: Number(day.slice(0, 4)), serial: 1 })
      .onConflictDoUpdate({
        target: [registers.officeId, registers.series, registers.year],
        set: { serial: sql`${registers.serial} + 1` },
      })
      .returning(),
  );
  return `（${year}）${registerMark}${series}第${serial}号`;
}
