import type { FastifyInstance, FastifyRequest } from 'fastify';
import { auditTexts } from '#generated/audit';
import { operations } from '#generated/operations';
import type { OperationId } from '#rules/contract';
import { IDEMPOTENCY_HEADER, SUCCESS_CODE } from '#rules/wire';
import type { Config } from '../config';
import type { Db } from '../db/database';
import { MINUTE } from '../time';
import { authorise, type Gate } from './access';
import type { Commit, Handlers } from './call';
import { commitWrite } from './commit';
import { ApiError, HTTP_ERRORS } from './errors';
import { FileReply } from './file-reply';
import { countAttempt } from './rate-limit';
import { handleOnce } from './replay';
import { readMultipart, uploadOf } from './uploads';
import { validateRequest } from './validation';

interface Routing {
  db: Db;
  config: Config;
  gate: Gate;
  handlers: Handlers;
}

const FORM = 'application/x-www-form-urlencoded';
const MULTIPART = 'multipart/form-data';
const ANY = '*/*';
const STREAM = 'application/octet-stream';

const mediaTypeOf = ({ headers }: FastifyRequest) =>
  headers['content-type']?.split(';')[0]?.trim().toLowerCase() ?? '';

/** An alias may take a field in its path that its original takes in the body, or the other way round. */
function regroupFor(originalId: OperationId, { path, query, body }: ReturnType<typeof validateRequest>) {
  const original: Record<'pathParameters' | 'queryParameters', readonly string[]> = operations[originalId];
  const partOf = (name: string) =>
    original.pathParameters.includes(name)
      ? 'path'
      : original.queryParameters.includes(name)
        ? 'query'
        : 'body';
  const input: Record<ReturnType<typeof partOf>, Record<string, unknown>> = { path: {}, query: {}, body: {} };
  for (const [name, value] of Object.entries(Object.assign({}, path, query, body)))
    input[partOf(name)][name] = value;
  return input;
}

function addRoute(app: FastifyInstance, id: OperationId, { db, config, gate, handlers }: Routing) {
  const operation = operations[id];
  const accepts: readonly string[] = operation.accepts;
  const admitted = new WeakMap<FastifyRequest, Awaited<ReturnType<typeof authorise>>>();
  // Validation has made the call what the handler's own type says.
  const handlerId = ('aliasOf' in operation ? operation.aliasOf : id) as keyof Handlers;
  const handle = handlers[handlerId] as (call: object) => unknown;

  app.route({
    method: operation.method,
    url: operation.path.replace(/\{(\w+)\}/g, ':$1'),

    // Runs before the body is read.
    async onRequest(request, reply) {
      reply.headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' });
      admitted.set(request, await authorise(gate, operation, request, reply));
      if (operation.rateLimit) {
        await countAttempt(db, {
          key: `${id} ${request.ip}`,
          attempts: operation.rateLimit,
          windowMs: MINUTE,
        });
      }
      if (accepts.length === 0) delete request.headers['content-type'];
      // A signature is over the very bytes, so no parser may touch them.
      else if (accepts.includes(ANY)) request.headers['content-type'] = STREAM;
      else if (!accepts.includes(mediaTypeOf(request))) {
        throw new ApiError(HTTP_ERRORS.wrongType, { types: accepts.join(', ') });
      }
    },

    async handler(request, reply) {
      const access = admitted.get(request);
      if (!access) throw new ApiError(HTTP_ERRORS.forbidden);
      const parts = accepts.includes(MULTIPART)
        ? await readMultipart(request, config.maxPictureBytes)
        : undefined;
      if (parts) request.body = parts.body;
      const input = validateRequest(id, request, [FORM, MULTIPART].includes(mediaTypeOf(request)));
      const isStream = mediaTypeOf(request) === STREAM;
      const { caller, platformId } = access;
      // A streamed body cannot be compared with an earlier one.
      const isRepeatable = id in auditTexts && !isStream && (caller !== undefined || operation.idempotent);
      const key = isRepeatable ? request.headers[IDEMPOTENCY_HEADER.toLowerCase()]?.toString() : undefined;
      const idempotencyKey = caller && operation.idempotent ? key : undefined;
      const write = { ...access, operation: id, address: request.ip, input, idempotencyKey };
      const commit: Commit = (work) => commitWrite(db, write, work);
      const run = (commit: Commit) =>
        handle({
          ...(handlerId === id ? input : regroupFor(handlerId, input)),
          ...access,
          ...(isStream && { body: uploadOf(request) }),
          files: parts?.files ?? {},
          commit,
          request,
          reply,
        });
      const result = await (key && !idempotencyKey
        ? handleOnce(db, { key, userId: caller?.user.id, request: [id, platformId, input], commit }, run)
        : run(commit));
      if (key) reply.header(IDEMPOTENCY_HEADER, key);
      return result instanceof FileReply
        ? result.send(reply)
        : { flag: true, data: result, statusCode: SUCCESS_CODE };
    },
  });
}

/** Every route comes from the contract, with its access rule and its validation. */
export function addContractRoutes(app: FastifyInstance, routing: Routing) {
  for (const id of Object.keys(operations) as OperationId[]) addRoute(app, id, routing);
}
