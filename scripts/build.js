import { ensureBuild, ensurePackages, markPackagesInstalled } from './lib/setup.js';

// npm runs `prepare` straight after installing, so the packages are those of the lock file.
const afterInstall =
  process.env.npm_lifecycle_event === 'prepare' && ['install', 'ci'].includes(process.env.npm_command ?? '');
if (afterInstall) markPackagesInstalled();
await ensurePackages();
await ensureBuild({ force: !process.argv.includes('--if-stale') });
