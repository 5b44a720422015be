// What the handlers, the simulation, the recorder and the player pass to each other.
import { mocks } from '#generated/mocks';
import { operations } from '#generated/operations';
import type { FieldError } from '#generated/types';
import type { OperationId } from '#rules/contract';
import type { Mock, Row } from '#rules/mock-table';
import type { Locale } from '#rules/text';

export interface Call {
  id: OperationId;
  /** Path, query and body as one object. */
  input: Row;
  /** How the input breaks the contract. */
  faults: FieldError[];
  locale: Locale;
}

export interface Reply {
  status: number;
  /** The JSON envelope. A file has none. */
  body?: Row;
}

export type Answer = (call: Call, request: Request) => Promise<Reply | Response>;

export const OPERATION_IDS = Object.keys(operations) as OperationId[];

export const mockOf = (id: OperationId): Mock => mocks[id];

export const rolesOf = (id: OperationId): readonly string[] => operations[id].roles;

export const isRow = (value: unknown): value is Row =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
