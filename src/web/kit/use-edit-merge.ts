import { useRef } from 'react';
import { truncate } from '#rules/format';
import { RequestError } from '../api/request-error';
import { useText } from '../locales/locale';
import type { AnyRow, Field } from './field';
import { valuesToInput } from './FormField';
import { KIT_TEXTS } from './texts';
import { isEmpty } from './widgets';

const MAX_QUOTED = 200;

const serialise = (value: unknown) => (isEmpty(value) ? '' : JSON.stringify(value));
const isSame = (one: unknown, other: unknown) => serialise(one) === serialise(other);

const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** Labels and the like take both sides' additions and removals. */
function mergeLists(opened: unknown = [], typed: unknown = [], current: unknown = []) {
  if (!isTextList(opened) || !isTextList(typed) || !isTextList(current)) return undefined;
  return [
    ...typed.filter((item) => current.includes(item) || !opened.includes(item)),
    ...current.filter((item) => !opened.includes(item) && !typed.includes(item)),
  ];
}

/**
 * Returns a function that applies only the user's changes to the record as it is now, so that a form opened
 * earlier undoes nothing. A field that both sides changed is refused once, and saving again replaces it.
 */
export function useEditMerge(fields: Field[]) {
  const t = useText();
  const reported = useRef<AnyRow>({});

  function faultAt({ name, data }: Field, value: unknown) {
    const isReadable = typeof value === 'string' && value !== '' && !data.enum;
    const now = isReadable ? t(KIT_TEXTS.nowReads, { value: truncate(value, MAX_QUOTED) }) : '';
    return { field: name, message: t(KIT_TEXTS.changedSince, { now }) };
  }

  return (opened: AnyRow, typed: AnyRow, current: AnyRow): AnyRow => {
    const isEdited = ({ name }: Field) => !isSame(typed[name], opened[name]);
    // Fields that one control sets, such as a province and its city, make sense only together.
    const linked = fields.filter(({ hidden, item }) => hidden ?? item);
    const merged = { ...typed };
    const conflicts: Field[] = [];
    for (const field of fields) {
      const { name } = field;
      if (isSame(current[name], opened[name])) continue;
      if (!(linked.includes(field) ? linked : [field]).some(isEdited)) {
        merged[name] = current[name];
        continue;
      }
      const list = mergeLists(opened[name], typed[name], current[name]);
      const sent = (values: AnyRow) => valuesToInput([field], values, true)[name];
      const isKnown = name in reported.current && isSame(reported.current[name], current[name]);
      if (list) merged[name] = list;
      else if (!isKnown && !isSame(sent(typed), sent(current))) conflicts.push(field);
    }
    if (conflicts.length === 0) return merged;
    for (const { name } of conflicts) reported.current[name] = current[name];
    throw new RequestError(t(KIT_TEXTS.changedSince, { now: '' }), {
      fieldErrors: conflicts.map((field) => faultAt(field, current[field.name])),
    });
  };
}
