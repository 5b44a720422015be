import { isSampleUrl } from '#rules/sample';
import type { Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { endHolds, holdPrices } from '../money';
import type { AttestationRow } from './tables';

/** A capture with one of these got a site's gate and not its page. It is sealed, but not charged. */
const WALLS = ['loginWall', 'botChallenge'];

/** The bundled sample page is free. */
export const holdPricesOf = (tx: Tx, caller: Caller, rows: AttestationRow[]) =>
  holdPrices(
    tx,
    caller,
    rows
      .filter(({ host, source }) => !(host && isSampleUrl(source ?? '')))
      .map(({ id, no, type }) => ({ subjectId: id, subject: no, service: type })),
  );

/** For evidence that has just been sealed, has failed or was cancelled. */
export function endHoldsOf(tx: Tx, rows: AttestationRow[]) {
  const isCharged = ({ sealedAt, warnings }: AttestationRow) =>
    sealedAt && !warnings.some(({ code }) => WALLS.includes(code));
  const idsOf = (some: AttestationRow[]) => some.map(({ id }) => id);
  return endHolds(tx, {
    settle: idsOf(rows.filter(isCharged)),
    release: idsOf(rows.filter((row) => !isCharged(row))),
  });
}
