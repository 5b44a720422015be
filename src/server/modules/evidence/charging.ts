import type { EvidenceType, Warning } from '#generated/types';
import type { Db, Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { endHolds, holdPrices, pricesFor } from '../money';
import type { AttestationRow } from './tables';

/** A capture with one of these got a site's gate and not its page. It is sealed, but not charged. */
export const isWall = ({ code }: Warning) => code === 'loginWall' || code === 'botChallenge';

/** The bundled sample page is free. */
export const holdPricesOf = (tx: Tx, caller: Caller, rows: AttestationRow[]) =>
  holdPrices(
    tx,
    caller,
    rows
      .filter(({ method }) => method !== 'bundledSample')
      .map(({ id, no, type }) => ({ subjectId: id, subject: no, service: type })),
  );

/** For evidence that has just been sealed, has failed or was cancelled. */
export function endHoldsOf(tx: Tx, rows: AttestationRow[]) {
  const isCharged = ({ sealedAt, warnings }: AttestationRow) => sealedAt && !warnings.some(isWall);
  const idsOf = (some: AttestationRow[]) => some.map(({ id }) => id);
  return endHolds(tx, {
    settle: idsOf(rows.filter(isCharged)),
    release: idsOf(rows.filter((row) => !isCharged(row))),
  });
}

/** For what must be sealed on arrival, whatever the balance: whether its downloads then wait for a payment. */
export const costsSomething = async (db: Db, caller: Caller, type: EvidenceType) =>
  (await pricesFor(db, caller))[type] > 0;
