import { and, desc, eq, gt, inArray, notInArray } from 'drizzle-orm';
import type { Damage, IntegrityFault } from '#generated/types';
import type { QueryOf } from '#rules/contract';
import { PAGES } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import { afterCommit, advisoryLock, transact, type Db, type Tx } from '../../../db/database';
import { pageOfRows } from '../../../http/paging';
import type { Uses } from '../../../services';
import { fromNow, HOUR } from '../../../time';
import { alertOperators } from '../../notifications';
import { damage } from '../tables';

/** A lost disk damages every file, and must not send one e-mail for each. */
const MESSAGES_AN_HOUR = 20;

const FOUND = { zh: '发现损坏。{subject}：{problem}', en: 'Damage was found. {subject}: {problem}' };
const MANY = {
  zh: '一小时内发现的损坏已超过 {count} 处，其余只列在“完整性”页面。',
  en: 'More than {count} {count, plural, one {fault was} other {faults were}} found within an hour. The rest are only listed on the Integrity page.',
};

export const countDamage = (db: Db) => db.$count(damage);

const tellOperators = (services: Uses<'jobs'>, tx: Tx, text: Text) =>
  alertOperators(services, tx, text, PAGES.adminDamage);

async function alert(services: Uses<'jobs' | 'logger'>, tx: Tx, { code, subject, problem }: IntegrityFault) {
  afterCommit(tx, () => services.logger.error({ code, subject, problem: problem.en }, 'Damage was found'));
  const recent = await tx
    .select({ id: damage.id })
    .from(damage)
    .where(gt(damage.createdAt, fromNow(-HOUR)))
    .limit(MESSAGES_AN_HOUR + 2);
  if (recent.length <= MESSAGES_AN_HOUR) await tellOperators(services, tx, fill(FOUND, { subject, problem }));
  if (recent.length === MESSAGES_AN_HOUR + 1)
    await tellOperators(services, tx, fill(MANY, { count: MESSAGES_AN_HOUR }));
}

/** Replaces the stored faults of these units with those just found. Only a new fault raises an alert. */
export function recordDamage(
  services: Uses<'db' | 'jobs' | 'logger'>,
  byUnit: Map<string, IntegrityFault[]>,
) {
  return transact(services.db, async (tx) => {
    await advisoryLock(tx, 'damage');
    const sound = [...byUnit].filter(([, faults]) => faults.length === 0).map(([unit]) => unit);
    await tx.delete(damage).where(inArray(damage.unit, sound));
    for (const [unit, faults] of byUnit) {
      if (faults.length === 0) continue;
      const ofUnit = eq(damage.unit, unit);
      await tx.delete(damage).where(
        and(
          ofUnit,
          notInArray(
            damage.code,
            faults.map(({ code }) => code),
          ),
        ),
      );
      for (const fault of faults) {
        const seen = { ...fault, checkedAt: new Date() };
        const known = await tx
          .update(damage)
          .set(seen)
          .where(and(ofUnit, eq(damage.code, fault.code)))
          .returning({ id: damage.id });
        if (known.length > 0) continue;
        await tx.insert(damage).values({ ...seen, unit });
        await alert(services, tx, fault);
      }
    }
  });
}

export async function listDamage(services: Uses<'db' | 'config'>, query: QueryOf<'listDamage'>) {
  const order = [desc(damage.createdAt), desc(damage.id)];
  const { rows, total } = await pageOfRows(services, damage, query, { where: undefined, order });
  const list = rows.map(({ id, subject, problem, createdAt, checkedAt }): Damage => ({
    ...{ id, subject, problem },
    createdAt: createdAt.toISOString(),
    checkedAt: checkedAt.toISOString(),
  }));
  return { list, total };
}
