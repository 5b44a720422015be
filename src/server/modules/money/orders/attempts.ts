// The numbers under which a provider knows an order: its own, and `<no>-1` and so on for later attempts.
import type { OrderRow } from '../tables';

export const attemptNo = ({ no, attempt }: Pick<OrderRow, 'no' | 'attempt'>) =>
  attempt === 0 ? no : `${no}-${attempt}`;

export const attemptNos = ({ no, attempt: last }: OrderRow) =>
  Array.from({ length: last + 1 }, (_none, attempt) => attemptNo({ no, attempt }));

export const orderNoIn = (number: string) => number.replace(/-\d+$/, '');

export const paidNoOf = ({ no, paidNo }: OrderRow) => paidNo ?? no;
