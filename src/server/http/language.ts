import type { FastifyRequest } from 'fastify';
import { pickLocale, type Locale } from '#rules/text';

/** The language that an Accept-Language header prefers. A weight of 0 rules one out. */
function preferredLocale(header = ''): Locale {
  const wishes = header.split(',').map((tag) => ({ tag, weight: Number(/;\s*q=(.*)/i.exec(tag)?.[1] ?? 1) }));
  const ranked = wishes.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  return pickLocale(ranked.map(({ tag }) => tag));
}

export const localeOf = ({ headers }: FastifyRequest) => preferredLocale(headers['accept-language']);
