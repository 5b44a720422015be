// Types that read the generated contract, for handlers and clients alike.
import type { operations as table } from '#generated/operations';
import type { operations } from '#generated/types';

export type OperationId = keyof typeof table;

type Present<T> = [NonNullable<T>] extends [never] ? object : NonNullable<T>;
type Parameters<Id extends OperationId> = operations[Id]['parameters'];
type Reply<Id extends OperationId> = operations[Id]['responses'][200]['content'];

export type PathOf<Id extends OperationId> = Present<Parameters<Id>['path']>;
export type QueryOf<Id extends OperationId> = Omit<Present<Parameters<Id>['query']>, 'notaryId'>;
export type BodyOf<Id extends OperationId> = operations[Id] extends {
  requestBody: { content: { 'application/json': infer Body } };
}
  ? Body
  : operations[Id] extends { requestBody: { content: { 'multipart/form-data': infer Parts } } }
    ? Parts
    : object;

/** Path, query and body as one object. */
export type InputOf<Id extends OperationId> = PathOf<Id> & QueryOf<Id> & BodyOf<Id>;

/** The `data` of a successful reply. `never` for an operation that replies with a file. */
export type DataOf<Id extends OperationId> =
  Reply<Id> extends { 'application/json': { data: infer Data } } ? Data : never;
