import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type BuildOptions, type UserConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const api = `http://127.0.0.1:${process.env.YINZHENG_PORT}`;

/** The `yinzheng` bin. It keeps the source's layout, so that a module finds its worker beside it. */
const node: UserConfig = {
  build: {
    ssr: true,
    target: 'node20',
    outDir: path('dist/node'),
    rolldownOptions: {
      input: [
        path('src/cli/main.ts'),
        path('src/server/digests/sm3-worker.js'),
        path('src/sheets/read-worker.js'),
        path('src/capture/media/thread/worker.js'),
      ],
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

/** verify.html: one file that works offline. */
const verifier: UserConfig = {
  root: path('src/web/features/verification/standalone'),
  plugins: [viteSingleFile()],
  build: { outDir: path('dist/verifier'), emptyOutDir: true, modulePreload: false, rolldownOptions },
};

const web: UserConfig = {
  root: path('src/web'),
  // Addresses follow the page's <base>, which the server sets.
  base: './',
  plugins: [react()],
  build: { outDir: path('dist/web'), emptyOutDir: true, chunkSizeWarningLimit: 1000, rolldownOptions },
  // The pages' own modules in src/web/api are served under /api too.
  server: {
    proxy: { '^/(api|shimakaze)/(?![\\w-]+\\.ts(\\?|$))': { target: api, ws: true, changeOrigin: true } },
  },
};

export default defineConfig(({ mode }) => ({ node, verifier })[mode] ?? web);
