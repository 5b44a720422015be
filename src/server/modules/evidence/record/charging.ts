import type { EvidenceType } from '#generated/types';
import { KINDS } from '#rules/evidence-kinds';
import { idsOf, type Db, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ownerOf } from '../../accounts';
import { endReservations, reserveAmounts, reservePrices, pricesFor, type Prices } from '../../money';
import type { AttestationRow } from '../tables';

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
  // A wall or an error page is sealed, but not charged.
  const isCharged = ({ sealedAt, page }: AttestationRow) =>
    sealedAt && ['content', 'gone'].includes(page ?? 'content');
  return endReservations(tx, {
    settle: idsOf(rows.filter(isCharged)),
    release: idsOf(rows.filter((row) => !isCharged(row))),
  });
}

/** Some evidence is sealed whatever the balance. If it has a price, its downloads then wait for the payment. */
export const costsSomething = async (db: Db, caller: Caller, type: EvidenceType) =>
  (await pricesFor(db, caller))[KINDS[type].priceItem] > 0;
