import { failure } from '#generated/mocks';
import type { Row, Shape } from '#rules/mock-table';
import { isRow, mockOf } from '../call';
import { isFreeText } from '../conform';
import type { RecordedCall } from './file';

const HIDDEN = '***';
/** A shorter secret, such as a flag among the settings, would match ordinary words. */
const LEAST_SECRET_LENGTH = 6;

/** What may stand in any text: a link's credential, a mobile number and an identity number. */
const IN_TEXT = /([?&](?:ticket|pass|token)=)[^&#\s]+|(^|[^\w-])(?:1[3-9]\d{9}|\d{17}[\dX])(?![\w-])/gi;

type Visit = (shape: Shape, value: unknown) => unknown;

/** Rebuilds a value leaf by leaf. What the contract does not declare might be anything, and is dropped. */
function rebuilt(shape: Shape, value: unknown, visit: Visit): unknown {
  const { items, properties } = shape;
  if ('standIn' in shape) return visit(shape, value);
  if (items && Array.isArray(value)) return value.map((item) => rebuilt(items, item, visit));
  if (!properties || !isRow(value)) return visit(shape, value);
  const declared = Object.entries(properties).filter(([name]) => value[name] !== undefined);
  return Object.fromEntries(declared.map(([name, field]) => [name, rebuilt(field, value[name], visit)]));
}

function rebuiltCall({ operation, input, status, body }: RecordedCall, visit: Visit): RecordedCall {
  const mock = mockOf(operation);
  const envelope =
    status < 400 ? { properties: { flag: {}, statusCode: {}, data: mock.data ?? {} } } : failure;
  return {
    operation,
    input: rebuilt(mock.input, input, visit) as Row,
    status,
    body: body && (rebuilt(envelope, body, visit) as Row),
  };
}

/**
 * Puts the contract's example in place of each value that it marks `x-secret`. It remembers those values,
 * and removes them from every other text too.
 */
export function createRedactor() {
  const secrets = new Set<string>();
  const learn: Visit = (shape, value) => {
    const isSecret = 'standIn' in shape && value !== shape.standIn;
    if (isSecret && typeof value === 'string' && value.length >= LEAST_SECRET_LENGTH) secrets.add(value);
  };
  const hide: Visit = (shape, value) => {
    if ('standIn' in shape) return shape.standIn;
    if (typeof value !== 'string' || !isFreeText(shape)) return value;
    return [...secrets].reduce(
      (text, secret) => text.replaceAll(secret, HIDDEN),
      value.replace(IN_TEXT, `$1$2${HIDDEN}`),
    );
  };
  return (call: RecordedCall) => {
    rebuiltCall(call, learn);
    return rebuiltCall(call, hide);
  };
}
