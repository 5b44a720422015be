import { beijingTime } from '../../time';
import { manifestOf, type SealedRow } from '../evidence';

/** The time that the certificate gives. Sealing comes later, by minutes if a recording is checked first. */
export const preservedAt = (record: SealedRow) => beijingTime(new Date(manifestOf(record).times.finishedAt));
