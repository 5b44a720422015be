import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import type { Row, Shape } from '#rules/mock-table';

const ajv = addFormats(new Ajv({ strict: false, logger: false, validateSchema: false }));

export const fits = (shape: Shape, value: unknown): boolean => ajv.validate(shape, value);

/**
 * The example, with each of the row's values that the shape allows. A reply so stays within the contract
 * whatever was typed. `null` leaves an optional field out.
 */
export function conform({ properties = {}, required = [] }: Shape, example: Row, row: Row): Row {
  const entries = Object.entries(properties).flatMap(([name, shape]) => {
    const own = row[name];
    if (own === null && !required.includes(name)) return [];
    const value = own !== undefined && fits(shape, own) ? own : example[name];
    return value === undefined ? [] : [[name, value] as const];
  });
  return Object.fromEntries(entries);
}

/** Words of any kind, as opposed to a code, a date or a choice. */
export const isFreeText = (shape: Shape) =>
  shape.type === 'string' &&
  !shape.enum &&
  !('const' in shape) &&
  [undefined, 'multiline', 'link'].includes(shape.format) &&
  [undefined, '\\S'].includes(shape.pattern);
