import type { Action, AnyRow } from '../../kit';
import { IDENTITY_TEXTS as TEXTS } from './texts';

export const VERIFICATION_STATUS = {
  name: 'status',
  width: 140,
  colors: { pending: 'gold', checking: 'blue', approved: 'green', rejected: 'red', revoked: 'red' },
} as const;

export const VERIFICATION_FIELDS = [
  VERIFICATION_STATUS,
  { name: 'reason', label: TEXTS.reason },
  'method',
  { name: 'isSelfApproved', label: TEXTS.selfApproved },
  { name: 'legalName', label: TEXTS.name },
  'idcard',
  'birthday',
  'gender',
  'creditCode',
  'representative',
  'createdAt',
  'decidedAt',
] as const;

export const WITHDRAW: Action<AnyRow> = {
  label: TEXTS.withdraw,
  prominent: true,
  operation: 'withdrawVerification',
  input: () => ({}),
  question: TEXTS.withdrawQuestion,
  done: TEXTS.withdrawn,
};
