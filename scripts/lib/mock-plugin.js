import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/**
 * Runs before msw's listener, which would send each of Vite's hundreds of modules round the page.
 * @param {string} calls
 */
const skipUnless = (calls) => `addEventListener('fetch', (event) => {
  if (!new RegExp(${JSON.stringify(calls)}).test(new URL(event.request.url).pathname)) event.stopImmediatePropagation();
});
`;

/**
 * Swaps the pages' entry for the mocks', and serves msw's worker.
 * @param {string} calls A pattern of the paths that it answers.
 * @returns {import('vite').Plugin}
 */
export function mockMode(calls) {
  return {
    name: 'mock-mode',
    apply: 'serve',
    transformIndexHtml: {
      order: 'pre',
      // The browser asks for the manifest before any worker can answer.
      handler: (html) =>
        html.replace('./main.tsx', '/mocks/main.tsx').replace(/<link rel="manifest".*?>/, ''),
    },
    configureServer({ middlewares }) {
      const worker = readFileSync(createRequire(import.meta.url).resolve('msw/mockServiceWorker.js'), 'utf8');
      middlewares.use('/mockServiceWorker.js', (_request, response) => {
        response.setHeader('Content-Type', 'text/javascript').end(skipUnless(calls) + worker);
      });
    },
  };
}
