import { randomBytes } from 'node:crypto';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { backupHandlers } from './backup/handlers';
import type { Gate } from './http/access';
import { addBodyParsers } from './http/body-parsers';
import type { Handlers } from './http/call';
import { replyWithError } from './http/error-handler';
import { addContractRoutes } from './http/routes';
import { addWebApp, wasmSource } from './http/web-app';
import { moduleHandlers } from './modules';
import { callerByLink, callerByToken } from './modules/accounts';
import { addWitnessRoute } from './modules/independence';
import { stopNotifying, warnOfAccess } from './modules/notifications';
import { visitorPlatform } from './modules/platforms';
import { addRelay } from './modules/remote-browser';
import { describePage } from './modules/website';
import { privacyHandlers } from './privacy/handlers';
import type { Services } from './services';
import { MINUTE } from './time';

const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  // antd writes its styles at run time, and the digests are computed in WebAssembly.
  styleSrc: ["'self'", "'unsafe-inline'", 'data:'],
  scriptSrc: ["'self'", wasmSource],
  imgSrc: ["'self'", 'data:', 'blob:'],
  mediaSrc: ["'self'", 'blob:'],
  // The viewer shows the PDFs of a chosen bundle, and page copies, which hold their own fonts and styles.
  frameSrc: ["'self'", 'blob:'],
  fontSrc: ["'self'", 'data:'],
  objectSrc: ["'none'"],
  baseUri: ["'self'"],
  formAction: ["'self'"],
  frameAncestors: ["'self'"],
};

/** The application without routes, and not yet listening. */
export function createApp(services: Services): FastifyInstance {
  const { config } = services;
  const logger: FastifyBaseLogger = services.logger;
  const app = Fastify({
    loggerInstance: logger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomBytes(6).toString('hex'),
    bodyLimit: config.maxJsonBytes,
    connectionTimeout: 5 * MINUTE,
    exposeHeadRoutes: false,
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    frameworkErrors: replyWithError,
    // A proxy may pass the base path on or strip it.
    rewriteUrl: ({ url = '/' }) =>
      url.startsWith(`${config.basePath}/`) ? url.slice(config.basePath.length) : url,
  });

  app.setErrorHandler(replyWithError);
  app.addHook('onResponse', async ({ log, method, routeOptions }, { statusCode, elapsedTime }) => {
    log.debug(
      { method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) },
      'Request',
    );
  });
  return app;
}

/** The API, the relay to remote browsers, and the pages. */
export async function addPlatform(app: FastifyInstance, services: Services) {
  const { config, db } = services;
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    // Whether a whole domain may be reached without TLS is for its proxy to say.
    strictTransportSecurity: false,
  });
  await app.register(cookie);
  await addBodyParsers(app);

  const gate: Gate = {
    byToken: (token) => callerByToken(services, token),
    byLink: (ticket, path) => callerByLink(services, ticket, path),
    visitorPlatform: (notaryId, hostname) => visitorPlatform(db, notaryId, hostname),
  };
  const handlers: Handlers = {
    ...moduleHandlers({
      ...services,
      onReset: stopNotifying,
      onOperatorAccess: (...told) => warnOfAccess(services, ...told),
    }),
    ...backupHandlers(services),
    ...privacyHandlers(services),
  };
  addContractRoutes(app, { db, config, gate, handlers });
  addRelay(app, services);
  await addWitnessRoute(app, services);
  await addWebApp(app, config.basePath, describePage(services));
}
