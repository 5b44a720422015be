// The form of generated/mocks.ts.
import type { DataOf, OperationId } from './contract';

export type Row = Record<string, unknown>;

/** A JSON Schema without references. */
export interface Shape {
  type?: string;
  format?: string;
  pattern?: string;
  enum?: string[];
  const?: unknown;
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
  /** What a recording holds in place of a secret. */
  standIn?: unknown;
  [keyword: string]: unknown;
}

/** The rows that several operations share. */
export interface Collection {
  /** The first is the primary key. A path may name a row by any of them. */
  keys: string[];
  /** The enums that its lists filter by. */
  choices: string[];
  shape: Shape;
  example: Row;
}

/** What an operation does to a collection. `x-mock` in the contract overrides what is inferred. */
export interface Effect {
  does: 'list' | 'get' | 'create' | 'update' | 'delete';
  rows: string;
  /** The inputs that name the row. */
  by?: string[];
  /** The values that a row must have, unless the request names it or asks for others. */
  where?: Record<string, unknown[]>;
  /** Written to the row. `null` removes a field. */
  sets?: Row;
  /** Creates one row for each item of the input `of`, which becomes its field `as`. */
  each?: { of: string; as: string };
}

export interface Mock {
  /** False for an action, whatever the method. */
  reads: boolean;
  login?: 'begins' | 'ends' | 'describes';
  effect?: Effect;
  /** Path, query and body as one object. */
  input: Shape;
  /** A JSON reply has its `data` here, and any other has `mediaType`. */
  data?: Shape;
  example?: unknown;
  mediaType?: string;
}

type Reply<Data> = [Data] extends [never] ? { mediaType: string } : { data: Shape; example: Data };

export type MockTable = { [Id in OperationId]: Mock & Reply<DataOf<Id>> };
