import type { FastifyInstance } from 'fastify';
import { countAttempt } from '../../../http/rate-limit';
import { MINUTE } from '../../../time';
import { addCheckpoint, WITNESS_PATH, type WitnessServices } from './witness';

const MAX_REQUEST_BYTES = 16 * 1024;
const REQUESTS_A_MINUTE = 600;

/** Outside the contract, because C2SP fixes the statuses and the plain-text bodies. */
export async function addWitnessRoute(app: FastifyInstance, services: WitnessServices) {
  if (services.config.outside.witnessedLogs.length === 0) return;
  await app.register((scope, _options, ready) => {
    // The protocol names no media type, so clients send any or none.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
    scope.post<{ Body?: Buffer }>(
      `${WITNESS_PATH}/add-checkpoint`,
      { bodyLimit: MAX_REQUEST_BYTES },
      async (request, reply) => {
        await countAttempt(services.db, {
          key: `witness ${request.ip}`,
          attempts: REQUESTS_A_MINUTE,
          windowMs: MINUTE,
        });
        const { status, type, body } = await addCheckpoint(services, request.body ?? new Uint8Array());
        return reply.code(status).type(type).send(Buffer.from(body));
      },
    );
    ready();
  });
}
