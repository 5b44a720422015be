import type { FastifyReply, FastifyRequest } from 'fastify';
import type { operations } from '#generated/operations';
import type { Role } from '#generated/types';
import type { BodyOf, DataOf, OperationId, PathOf, QueryOf } from '#rules/contract';
import type { Tx } from '../db/database';
import type { FileReply } from './file-reply';

export interface Party {
  id: string;
  name: string;
}

export interface Caller {
  platformId: string;
  role: Role;
  /** The account that owns what is made. */
  holder: Party;
  /** The account that acts. It differs from the holder for a sub-account. */
  actor: Party;
  credentialId: string;
}

/** A streamed body. Stopping early leaves the connection open for the error reply. */
export interface Upload {
  chunks: AsyncIterable<Uint8Array>;
  declaredBytes: number | undefined;
}

type Operation<Id extends OperationId> = (typeof operations)[Id];

/** A request that has been authorised and validated. */
export interface Call<Id extends OperationId> {
  path: PathOf<Id>;
  query: QueryOf<Id>;
  body: 'application/octet-stream' extends Operation<Id>['accepts'][number] ? Upload : BodyOf<Id>;
  caller: 'visitor' extends Operation<Id>['roles'][number] ? undefined : Caller;
  platformId: string;
  /** Runs the write in one transaction with its audit row and its idempotency record. */
  commit: <Result>(work: (tx: Tx) => Promise<Result>) => Promise<Result>;
  request: FastifyRequest;
  reply: FastifyReply;
}

type Result<Id extends OperationId> = [DataOf<Id>] extends [never] ? FileReply : DataOf<Id>;

type Handler<Id extends OperationId> = (call: Call<Id>) => Result<Id> | Promise<Result<Id>>;

/** A handler that also serves the operations which differ from this one only in path. */
export type SharedHandler<Id extends OperationId> = (
  call: Pick<Call<Id>, keyof Call<Id>>,
) => Result<Id> | Promise<Result<Id>>;

/** An operation without a handler, or with a wrong reply, fails compilation. */
export type Handlers = { [Id in OperationId]: Handler<Id> };
