import type { EvidenceType, Warning } from '#generated/types';
import { idsOf, type Db, type Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { ownerOf } from '../accounts';
import { endHolds, holdAmounts, holdPrices, pricesFor, type Prices } from '../money';
import type { AttestationRow } from './tables';

/** A capture with one of these got a site's gate and not its page. It is sealed, but not charged. */
export const isWall = ({ code }: Warning) => code === 'loginWall' || code === 'botChallenge';

/** The bundled sample page is free. */
const chargeable = (rows: AttestationRow[]) =>
  rows
    .filter(({ method }) => method !== 'bundledSample')
    .map(({ id, no, type }) => ({ subjectId: id, subject: no, service: type }));

export const holdPricesOf = (tx: Tx, caller: Caller, rows: AttestationRow[]) =>
  holdPrices(tx, caller, chargeable(rows));

export const holdAgreedPrices = (tx: Tx, caller: Caller, rows: AttestationRow[], priceOf: Prices) =>
  holdAmounts(
    tx,
    ownerOf(caller),
    chargeable(rows).map((item) => ({ ...item, price: priceOf[item.service] })),
  );

/** For evidence that has just been sealed, has failed or was cancelled. */
export function endHoldsOf(tx: Tx, rows: AttestationRow[]) {
  const isCharged = ({ sealedAt, warnings }: AttestationRow) => sealedAt && !warnings.some(isWall);
  return endHolds(tx, {
    settle: idsOf(rows.filter(isCharged)),
    release: idsOf(rows.filter((row) => !isCharged(row))),
  });
}

/** For what must be sealed on arrival, whatever the balance: whether its downloads then wait for a payment. */
export const costsSomething = async (db: Db, caller: Caller, type: EvidenceType) =>
  (await pricesFor(db, caller))[type] > 0;
