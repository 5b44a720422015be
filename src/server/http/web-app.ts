import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { PATHS } from '../paths';
import { ApiError, HTTP_ERRORS } from './errors';

const NOT_A_PAGE = /^\/(api|shimakaze|assets)\//;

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
    const page = await readFile(join(PATHS.web, 'index.html'), 'utf8');
    const base = `<base href="${basePath.replaceAll('&', '&amp;')}/"`;
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(page.replace('<base href="/"', () => base));
  });
}
