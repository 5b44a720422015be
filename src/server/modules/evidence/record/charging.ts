import type { EvidenceType, Warning } from '#generated/types';
import { KINDS } from '#rules/evidence-kinds';
import { idsOf, type Db, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ownerOf } from '../../accounts';
import { endReservations, reserveAmounts, reservePrices, pricesFor, type Prices } from '../../money';
import type { AttestationRow } from '../tables';

/** A capture with one of these got a sign-in page or a challenge in place of the page. It is sealed, but not charged. */
export const isWall = ({ code }: Warning) => code === 'loginWall' || code === 'botChallenge';

/** The bundled sample page is free. */
const chargeable = (rows: AttestationRow[]) =>
  rows
    .filter(({ method }) => method !== 'bundledSample')
    .map(({ id, no, type }) => ({ subjectId: id, subject: no, service: KINDS[type].priceItem }));

export const reservePricesOf = (tx: Tx, caller: Caller, rows: AttestationRow[]) =>
  reservePrices(tx, caller, chargeable(rows));

export const reserveAgreedPrices = (tx: Tx, caller: Caller, rows: AttestationRow[], priceOf: Prices) =>
  reserveAmounts(
    tx,
    ownerOf(caller),
    chargeable(rows).map((item) => ({ ...item, price: priceOf[item.service] })),
  );

/** Charges for records that were just sealed, and gives the money back for those that failed or were cancelled. */
export function settleReservationsOf(tx: Tx, rows: AttestationRow[]) {
  const isCharged = ({ sealedAt, warnings }: AttestationRow) => sealedAt && !warnings.some(isWall);
  return endReservations(tx, {
    settle: idsOf(rows.filter(isCharged)),
    release: idsOf(rows.filter((row) => !isCharged(row))),
  });
}

/** Some evidence is sealed whatever the balance. If it has a price, its downloads then wait for the payment. */
export const costsSomething = async (db: Db, caller: Caller, type: EvidenceType) =>
  (await pricesFor(db, caller))[KINDS[type].priceItem] > 0;
