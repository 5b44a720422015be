import type { Exhibit } from '#generated/types';
import type { Text } from '#rules/text';
import type { Subject } from '../exhibits/subjects';

/** An exhibit as the bundle's papers know it. */
export interface Listed
  extends Pick<Exhibit, 'name' | 'proves' | 'group'>, Required<Pick<Exhibit, 'source' | 'form'>> {
  number: number;
  subject: Subject;
  /** Who vouches for a record's time. Undefined for an office's document. */
  independentParties?: string[];
  /** What is declared of it. */
  notes: Text[];
  /** Where else the download has it. */
  references: string[];
  /** Its pages and volume, and where its certificate is. */
  place: string;
}

export const rangeOf = (first: number, last: number) => (first === last ? `${first}` : `${first}–${last}`);
