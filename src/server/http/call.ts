import type { FastifyReply, FastifyRequest } from 'fastify';
import type { auditTexts } from '#generated/audit';
import type { operations } from '#generated/operations';
import type { OperatorAccess, Role } from '#generated/types';
import type { BodyOf, DataOf, OperationId, PathOf, QueryOf } from '#rules/contract';
import type { Tx } from '../db/database';
import type { FileReply } from './file-reply';

export interface Person {
  id: string;
  name: string;
}

export interface Caller {
  platformId: string;
  role: Role;
  /** The account that owns what is made. */
  holder: Person;
  holderVerified: boolean;
  /** Whose role and view this is. It differs from the holder for a sub-account. */
  user: Person;
  /** Who acts. It differs from the user while a main account acts as its sub-account. */
  actor: Person & { operatorAccess?: OperatorAccess };
  credentialId: string;
  /** By service, in fen. Nothing dearer may be charged. */
  quotedPrices?: Record<string, number>;
}

export const isInPerson = ({ user, actor }: Caller) => user.id === actor.id;

/** A streamed body. Stopping early leaves the connection open for the error reply. */
export interface Upload {
  chunks: AsyncIterable<Uint8Array>;
  declaredBytes: number | undefined;
}

type Operation<Id extends OperationId> = (typeof operations)[Id];

type CallerIn<Allowed> = Allowed extends 'visitor' ? undefined : Caller;

/** What a write may add to its audit row, beyond the ids in its input and its result. */
export interface AuditNote {
  subjects: string[];
  /** Who a visitor turned out to be. */
  actorId?: string;
}

export type Work<Result> = (tx: Tx, audit: AuditNote) => Promise<Result>;
export type Commit = <Result>(work: Work<Result>) => Promise<Result>;

/** A request that has been authorised and validated. */
export interface Call<Id extends OperationId> {
  path: PathOf<Id>;
  query: QueryOf<Id>;
  body: Operation<Id>['accepts'] extends readonly ['application/octet-stream' | '*/*'] ? Upload : BodyOf<Id>;
  caller: CallerIn<Operation<Id>['roles'][number]>;
  platformId: string;
  /** Runs the write in one transaction with its audit row and its idempotency record. Needs `x-audit` in the contract. */
  commit: Id extends keyof typeof auditTexts ? Commit : never;
  /** The files of a multipart body, by field. */
  files: Record<string, Buffer>;
  request: FastifyRequest;
  reply: FastifyReply;
}

/** What any call has, for code that serves several operations. */
export type AnyCall = Pick<Call<'signIn'>, 'platformId' | 'request' | 'reply'> & { commit: Commit };
export type SignedInCall = AnyCall & { caller: Caller };

type Result<Id extends OperationId> = [DataOf<Id>] extends [never] ? FileReply : DataOf<Id>;

type Handler<Id extends OperationId> = (call: Call<Id>) => Result<Id> | Promise<Result<Id>>;

/** A handler that also serves other operations that take and give the same. */
export type SharedHandler<Id extends OperationId> = (
  call: Pick<Call<Id>, keyof Call<Id>>,
) => Result<Id> | Promise<Result<Id>>;

/** An operation without a handler, or with a wrong reply, fails compilation. An alias uses its original's. */
export type Handlers = {
  [Id in OperationId as Operation<Id> extends { aliasOf: string } ? never : Id]: Handler<Id>;
};
