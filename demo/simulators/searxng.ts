import { queryOf, unlessFailing, type Simulator } from './world';

/** It finds whatever `world.indexed` holds, for any query. */
export const searxng: Simulator = (app, world) => {
  app.get('/searxng/search', { preHandler: unlessFailing(world, 'searxng') }, (request, reply) => {
    const { q = '', format, categories } = queryOf(request);
    // As an instance does whose settings leave the format out.
    if (format !== 'json' || world.faults.searxng === 'refusing') return reply.code(403).send('Forbidden');
    world.inbox.push({ to: 'SearXNG', text: q });
    const results = world.indexed.filter(
      ({ img_src: picture }) => Boolean(picture) === (categories === 'images'),
    );
    return { query: q, results, unresponsive_engines: [] };
  });
  return () => ({ searchUrl: `${world.url}/searxng` });
};
