import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { EMBEDDED_SHARE_PATH } from '#rules/wire';
import { PATHS } from '../paths';
import { ApiError, HTTP_ERRORS } from './errors';

const NOT_A_PAGE = /^\/(api|shimakaze|assets)\//;

/** That page has no control but its share's own, so another site gains nothing by framing it. */
function allowEmbedding({ raw }: FastifyReply) {
  const policy = String(raw.getHeader('content-security-policy'));
  raw
    .setHeader('content-security-policy', policy.replace("frame-ancestors 'self'", 'frame-ancestors *'))
    .removeHeader('x-frame-options');
}

/** Serves the built pages. Any other address gets the application, whose router knows the rest. */
export async function addWebApp(app: FastifyInstance, basePath: string) {
  await app.register(fastifyStatic, {
    root: join(PATHS.web, 'assets'),
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
  });

  app.setNotFoundHandler(async (request, reply) => {
    if (!['GET', 'HEAD'].includes(request.method) || NOT_A_PAGE.test(request.url))
      throw new ApiError(HTTP_ERRORS.notFound);
    if (request.url.startsWith(EMBEDDED_SHARE_PATH)) allowEmbedding(reply);
    const page = await readFile(join(PATHS.web, 'index.html'), 'utf8');
    const base = `<base href="${basePath.replaceAll('&', '&amp;')}/"`;
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(page.replace('<base href="/"', () => base));
  });
}
