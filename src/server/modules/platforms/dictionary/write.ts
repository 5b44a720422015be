import { eq } from 'drizzle-orm';
import type { EntryChange, EntryKind } from '#generated/types';
import { isBlank, plainLine } from '#rules/format';
import { fill, type Text } from '#rules/text';
import type { TypedFormat } from '#rules/typed-formats';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import { only, type Tx } from '../../../db/database';
import type { AnyCall, Call } from '../../../http/call';
import { invalid, invalidAt, type FieldFault } from '../../../http/errors';
import { insertRow, updateRow } from '../../../http/rows';
import { readUpTo } from '../../../http/uploads';
import type { Keyring } from '../../../keyring';
import { redrawPicture } from '../../../pictures';
import type { Uses } from '../../../services';
import { brandingFiles, platforms } from '../tables';
import { FLAG, PROVIDER_URL, UPLOADED } from './formats';
import { describeEntry, ENTRIES, NAME_KEY, secretContext, type KeyedEntry } from './read';

const NO_SUCH_KEY = { zh: '没有这项设置。', en: 'There is no such entry.' };
const FORMAT_OF_KIND: Partial<Record<EntryKind, TypedFormat>> = {
  boolean: FLAG,
  url: PROVIDER_URL,
  picture: UPLOADED,
};

export function entryNamed(key: string, kind?: EntryKind): KeyedEntry {
  const entry = ENTRIES.find((candidate) => candidate.key === key);
  if (!entry || (kind && entry.kind !== kind)) throw invalidAt('key', NO_SUCH_KEY);
  return entry;
}

/** The value to store, which is empty for the default, or else what is wrong with it. */
function readValue(entry: KeyedEntry, typed: string): string | Text {
  const {
    kind = 'text',
    format = FORMAT_OF_KIND[kind],
    maxLength = kind === 'multiline' ? 10_000 : 500,
  } = entry;
  const value = typed.trim().replaceAll('\r\n', '\n');
  if (isBlank(value)) return entry.key === NAME_KEY ? VALIDATION_TEXTS.required : '';
  if ([...value].length > maxLength) return fill(VALIDATION_TEXTS.maxLength, { limit: maxLength });
  if (kind !== 'multiline' && value !== plainLine(value)) return VALIDATION_TEXTS.characters;
  return format ? (format.read(value) ?? format.problem) : value;
}

async function store({ vault }: Keyring, tx: Tx, platformId: string, changes: [KeyedEntry, string][]) {
  const thisOne = eq(platforms.id, platformId);
  const platform = only(await tx.select().from(platforms).where(thisOne).for('no key update'));
  const entries = { ...platform.entries };
  const changedAt = { ...platform.changedAt };
  let { name } = platform;
  for (const [{ key, kind, isSecret, fallback }, value] of changes) {
    const earlier = entries[key];
    const context = secretContext(platformId, key);
    const before =
      earlier && isSecret ? vault.decrypt(Buffer.from(earlier, 'base64'), context).toString() : earlier;
    if ((value || fallback) !== (before ?? fallback)) changedAt[key] = new Date().toISOString();
    if (earlier && kind === 'picture') await tx.delete(brandingFiles).where(eq(brandingFiles.id, earlier));
    if (key === NAME_KEY) name = value;
    else if (value === '' || value === fallback) delete entries[key];
    else entries[key] = isSecret ? vault.encrypt(value, context).toString('base64') : value;
  }
  return updateRow(tx, platforms, { name, entries, changedAt }, thisOne);
}

/** A wrong value is a fault at the field that has its entry's key. */
export function writeEntries(
  { keyring }: Uses<'keyring'>,
  { platformId, commit }: AnyCall,
  given: EntryChange[],
) {
  const faults: FieldFault[] = [];
  const changes = given.flatMap(({ key, value: typed }): [KeyedEntry, string][] => {
    const entry = entryNamed(key);
    const value = readValue(entry, typed);
    if (typeof value === 'string') return [[entry, value]];
    faults.push({ field: key, message: value });
    return [];
  });
  if (faults.length > 0) throw invalid(...faults);
  return commit((tx, audit) => {
    audit.subjects.push(...given.map(({ key }) => key));
    return store(keyring, tx, platformId, changes);
  });
}

export async function writePicture(
  { keyring, config }: Uses<'keyring' | 'config'>,
  call: Call<'uploadBrandingFile'>,
) {
  const entry = entryNamed(call.query.key, 'picture');
  const png = await redrawPicture(config, await readUpTo(call.body, config.maxPictureBytes), 'branding');
  return call.commit(async (tx, audit) => {
    audit.subjects.push(entry.key);
    const { id } = await insertRow(tx, brandingFiles, { png });
    return describeEntry(config, await store(keyring, tx, call.platformId, [[entry, id]]), entry);
  });
}
