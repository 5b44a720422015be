import { createHash, timingSafeEqual } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { ApiError, HTTP_ERRORS } from './http/errors';
import { isDiskFull, type Services } from './services';

const CHECK_MS = 3000;

const answers = (check: Promise<unknown>) =>
  Promise.race([
    check.then(
      () => true,
      () => false,
    ),
    sleep(CHECK_MS, false, { ref: false }),
  ]);

const digestOf = (text = '') => createHash('sha256').update(text).digest();

/** For balancers and monitors, in their own formats. They are no part of the API, and need no platform. */
export async function addHealth(app: FastifyInstance, services: Services, state: { isDraining: boolean }) {
  const { db, blobs, config } = services;
  app.get('/healthz', () => ({ alive: true }));

  app.get('/readyz', async (_request, reply) => {
    // A full disk refuses new evidence by itself, and what is stored can still be served.
    const room = blobs.ensureRoom(0).catch((error: unknown) => {
      if (!isDiskFull(error)) throw error;
    });
    const [database, store] = await Promise.all([answers(db.execute(sql`select 1`)), answers(room)]);
    const ready = database && store && !state.isDraining;
    return reply
      .code(ready ? 200 : 503)
      .header('cache-control', 'no-store')
      .send({ ready, database, store, draining: state.isDraining });
  });

  const metrics = config.metricsToken ? (await import('./metrics')).collectMetrics(app, services) : undefined;
  app.get('/metrics', async ({ headers }, reply) => {
    if (!metrics) throw new ApiError(HTTP_ERRORS.notFound);
    if (!timingSafeEqual(digestOf(headers.authorization), digestOf(`Bearer ${config.metricsToken}`)))
      throw new ApiError(HTTP_ERRORS.notSignedIn);
    return reply.type(metrics.contentType).send(await metrics.metrics());
  });
}
