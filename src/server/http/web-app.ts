import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import escapeHtml from 'escape-html';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { linkTo, PAGES } from '#rules/pages';
import { PATHS } from '../paths';
import { ApiError, HTTP_ERRORS } from './errors';

const NOT_A_PAGE = /^\/(api|shimakaze|assets)\//;

/** Every browser on iOS 15 is Safari 15 inside. */
const SAFARI_15 = /(?:iPhone|CPU) OS 15_|Version\/15\.[\d.]+ Safari\//;

/** The content policy's source that allows WebAssembly. Safari knows the narrow one only from version 16. */
export const wasmSource = ({ headers }: IncomingMessage) =>
  SAFARI_15.test(headers['user-agent'] ?? '') ? "'unsafe-eval'" : "'wasm-unsafe-eval'";

/** That page has no control but its share's own, so another site gains nothing by framing it. */
function allowEmbedding({ raw }: FastifyReply) {
  const policy = String(raw.getHeader('content-security-policy'));
  raw
    .setHeader('content-security-policy', policy.replace("frame-ancestors 'self'", 'frame-ancestors *'))
    .removeHeader('x-frame-options');
}

interface PageFacts {
  title: string;
  description?: string;
  canonical?: string;
  isMissing?: boolean;
  isIndexed: boolean;
}

export type PageDescriber = (request: FastifyRequest) => Promise<PageFacts>;

function headOf({ title, description, canonical, isIndexed }: PageFacts): string {
  return [
    `<title>${escapeHtml(title)}</title>`,
    `<meta name="description" content="${escapeHtml(description ?? '')}" />`,
    isIndexed
      ? canonical && `<link rel="canonical" href="${escapeHtml(canonical)}" />`
      : '<meta name="robots" content="noindex" />',
  ].join('');
}

/** Serves the built pages. Any other address gets the application, whose router knows the rest. */
export async function addWebApp(app: FastifyInstance, basePath: string, describe: PageDescriber) {
  await app.register(fastifyStatic, {
    root: join(PATHS.web, 'assets'),
    prefix: '/assets/',
    immutable: true,
    preCompressed: true,
    maxAge: '1y',
  });

  app.setNotFoundHandler(async (request, reply) => {
    if (!['GET', 'HEAD'].includes(request.method) || NOT_A_PAGE.test(request.url))
      throw new ApiError(HTTP_ERRORS.notFound);
    if (request.url.startsWith(linkTo(PAGES.embeddedShare, { id: '' }))) allowEmbedding(reply);
    const page = await readFile(join(PATHS.web, 'index.html'), 'utf8');
    const base = `<base href="${escapeHtml(basePath)}/"`;
    // Without the database the page still loads, and says what is wrong itself.
    const facts = await describe(request).catch((error: unknown): PageFacts => {
      request.log.warn({ err: error }, 'A page could not be described');
      return { title: '', isIndexed: false };
    });
    if (facts.isMissing) reply.code(404);
    if (!facts.isIndexed) reply.header('x-robots-tag', 'noindex');
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(page.replace('<base href="/"', () => base).replace(/<title>.*<\/title>/, () => headOf(facts)));
  });
}
