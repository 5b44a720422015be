import { beijingDay } from '../../../time';
import { EXTENSION_DAYS, SERVICES } from '../services';
import { ENDED } from '../states';
import type { JudicialRow } from '../tables';
import { addWorkingDays, workingDaysBetween, type Calendar } from './working-days';

type Timed = Pick<JudicialRow, 'service' | 'status' | 'submittedOn' | 'acceptedOn' | 'pauses' | 'isExtended'>;

export const workingDaysOf = ({ service, isExtended }: Timed) =>
  SERVICES[service].workingDays + (isExtended ? EXTENSION_DAYS : 0);

/** When the document is due. What has not happened yet is taken to happen today. */
export function dueOnOf(calendar: Calendar, order: Timed, today = beijingDay()): string {
  const waited = order.pauses.reduce(
    (sum, { from, until = today }) => sum + workingDaysBetween(calendar, from, until),
    0,
  );
  return addWorkingDays(calendar, order.acceptedOn ?? today, workingDaysOf(order) + waited);
}

/** Null while the office has nothing to do. */
export function deadlineOf(calendar: Calendar, order: Timed): string | null {
  const { service, status, submittedOn, acceptedOn } = order;
  if (status === 'submitted' && submittedOn)
    return addWorkingDays(calendar, submittedOn, SERVICES[service].answerDays);
  return acceptedOn && status !== 'supplementing' && !ENDED.includes(status)
    ? dueOnOf(calendar, order)
    : null;
}
