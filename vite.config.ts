import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type BuildOptions, type Plugin, type UserConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { checkPatterns, checkStyles } from './scripts/lib/browsers-build.js';
import { BUILD_TARGET } from './scripts/lib/browsers.js';
import { gzipAssets } from './scripts/lib/gzip-assets.js';
import { inlineLicences, LICENCE_LIST } from './scripts/lib/inline-licences.js';
import { mockMode } from './scripts/lib/mock-plugin.js';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const api = `http://127.0.0.1:${process.env.YINZHENG_PORT}`;

const workers = readdirSync(path('src'), { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.worker.ts'),
);

/** The `yinzheng` bin. It keeps the source's layout, so that a module finds its worker beside it. */
const node: UserConfig = {
  build: {
    ssr: true,
    target: 'node20',
    outDir: path('dist/node'),
    rolldownOptions: {
      input: ['cli/main.ts', ...workers].map((file) => path(`src/${file}`)),
      output: { preserveModules: true, preserveModulesRoot: path('.'), entryFileNames: '[name].js' },
    },
  },
};

/** antd marks its modules "use client", which means nothing in a browser bundle. */
const rolldownOptions: BuildOptions['rolldownOptions'] = {
  onLog(level, log, report) {
    if (log.code !== 'MODULE_LEVEL_DIRECTIVE') report(level, log);
  },
};

const css = { postcss: { plugins: [checkStyles] } };

/** verify.html: one file that works offline. */
const verifier: UserConfig = {
  root: path('src/web/features/verification/standalone'),
  plugins: [viteSingleFile(), inlineLicences(), checkPatterns()],
  css,
  build: {
    target: BUILD_TARGET,
    outDir: path('dist/verifier'),
    emptyOutDir: true,
    modulePreload: false,
    license: LICENCE_LIST,
    rolldownOptions,
  },
};

/** The extension shares code with the server. Vite would only warn, and the import would fail in the user's browser. */
const noNodeModules: Plugin = {
  name: 'no-node-modules',
  enforce: 'pre',
  resolveId(source, importer) {
    if (/^(node:|sharp$|playwright)/.test(source))
      this.error(`${importer} imports ${source}, which no browser has.`);
  },
};

/** The browser extension. The server sets its platform's address in each download. */
const extension: UserConfig = {
  root: path('src/extension'),
  plugins: [react(), noNodeModules],
  build: {
    target: 'chrome126',
    outDir: path('dist/extension'),
    emptyOutDir: true,
    modulePreload: false,
    // Whoever gives it their browser can read it. And in-page functions are sent to the page as their own source.
    minify: false,
    chunkSizeWarningLimit: 1500,
    license: LICENCE_LIST,
    rolldownOptions: {
      input: ['panel.html', 'background.ts'].map((file) => path(`src/extension/${file}`)),
      output: { entryFileNames: '[name].js' },
      transform: { inject: { Buffer: ['buffer/index.js', 'Buffer'] } },
    },
  },
};

/** The pages' own modules in src/web/api are served under /api too. */
const CALLS = '^/(api|shimakaze)/(?![\\w-]+\\.ts(\\?|$))';

const passCallsTo = (target: string) => ({ proxy: { [CALLS]: { target, ws: true, changeOrigin: true } } });

const web: UserConfig = {
  root: path('src/web'),
  // Addresses follow the page's <base>, which the server sets.
  base: './',
  plugins: [react(), gzipAssets(), checkPatterns()],
  css,
  worker: { format: 'es', plugins: () => [checkPatterns()] },
  build: {
    target: BUILD_TARGET,
    outDir: path('dist/web'),
    emptyOutDir: true,
    // The console's resources are one chunk of about a megabyte, which only those who sign in load.
    chunkSizeWarningLimit: 1200,
    license: LICENCE_LIST,
    rolldownOptions,
  },
  server: passCallsTo(api),
};

/** `npm run mock`. It reaches a server only to record it. */
function mock(): UserConfig {
  const recorded = process.env.VITE_RECORDED_SERVER;
  return {
    root: web.root,
    plugins: [web.plugins, mockMode(CALLS)],
    cacheDir: path('node_modules/.vite-mock'),
    optimizeDeps: { entries: ['mocks/main.tsx'] },
    server: recorded ? passCallsTo(recorded) : {},
  };
}

export default defineConfig(({ mode }) => ({ node, verifier, extension, mock: mock() })[mode] ?? web);
