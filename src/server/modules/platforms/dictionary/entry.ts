import type { DictionaryGroup, EntryKind } from '#generated/types';
import type { Text } from '#rules/text';
import type { TypedFormat } from '#rules/typed-formats';

export interface Entry {
  label: Text;
  help?: Text;
  /** One line of text unless given. */
  kind?: EntryKind;
  fallback?: string;
  format?: TypedFormat;
  maxLength?: number;
  /** Encrypted in the database, and in no reply. */
  isSecret?: boolean;
  isNeeded?: boolean;
}

export type EntryGroups = Partial<Record<DictionaryGroup, Record<string, Entry>>>;
