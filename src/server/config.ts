import { resolve } from 'node:path';
import envPaths from 'env-paths';
import * as z from 'zod';
import { findChromium } from '#capture';
import { isTimeZone } from '#rules/dates';
import { DEFAULT_SHEET_LIMITS } from '#sheets';
import { OUTSIDE_SETTINGS, readOutside } from './settings/outside';
import { addressBucket } from './s3-address';
import { StartupError } from './startup-error';

const MIB = 1024 ** 2;
const GIB = 1024 ** 3;

const whole = (fallback: number, min = 1, max = Number.MAX_SAFE_INTEGER) =>
  z.coerce.number('must be a whole number').int('must be a whole number').min(min).max(max).default(fallback);

const webAddress = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must be an address such as ${example}` }).transform((text) => new URL(text));

const commaList = z.string().transform((text) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean),
);

/** Every setting. docs/configuration.md explains them. */
const SETTINGS = z.object({
  YINZHENG_DATA: z.string().default(envPaths('yinzheng', { suffix: '' }).data),
  YINZHENG_HOST: z.string().default('127.0.0.1'),
  YINZHENG_PORT: whole(8642, 0, 65_535),
  YINZHENG_PUBLIC_URL: webAddress(/^https?$/, 'https://evidence.example.com').optional(),
  YINZHENG_TRUSTED_PROXIES: commaList.default([]),
  YINZHENG_PLATFORM_NAME: z.string().max(60).optional(),
  YINZHENG_TIME_ZONE: z
    .string()
    .refine(isTimeZone, 'must be a zone such as Asia/Shanghai')
    .default('Asia/Shanghai'),
  YINZHENG_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  YINZHENG_MASTER_KEY: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, 'must be 64 hex digits')
    .optional(),
  YINZHENG_API_KEY: z.string().optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  YINZHENG_DATABASE_CONNECTIONS: whole(10, 3, 1000),
  YINZHENG_S3_BUCKET: z.string().optional(),
  YINZHENG_S3_ENDPOINT: webAddress(/^https?$/, 'https://s3.example.com').optional(),
  YINZHENG_S3_REGION: z.string().default('us-east-1'),
  YINZHENG_S3_STYLE: z.enum(['path', 'host']).optional(),
  YINZHENG_S3_PREFIX: z.string().default('blobs/'),
  YINZHENG_S3_KEY_ID: z.string().optional(),
  YINZHENG_S3_SECRET: z.string().optional(),
  YINZHENG_TAKEOVER_SECONDS: whole(30, 3, 3600),
  YINZHENG_DRAIN_SECONDS: whole(0, 0, 3600),
  YINZHENG_SCRUB_SECONDS: whole(10, 0, 55),
  YINZHENG_METRICS_TOKEN: z.string().min(16, 'must have at least 16 characters').optional(),
  ...OUTSIDE_SETTINGS.shape,
  YINZHENG_CHROMIUM: z.string().optional(),
  YINZHENG_ALLOW_HOSTS: commaList
    .pipe(
      z.array(
        z.string().regex(/^(\[[0-9a-f:.]+\]|[^\s:/]+):\d{1,5}$/i, 'must list host:port, with commas between'),
      ),
    )
    .default([]),
  YINZHENG_UPSTREAM_PROXY: webAddress(/^http$/, 'http://proxy.example.com:3128').optional(),
  YINZHENG_CAPTURE_SLOTS: whole(3, 1, 64),
  YINZHENG_CAPTURE_SECONDS: whole(120, 1, 3600),
  YINZHENG_CAPTURE_BYTES: whole(GIB),
  YINZHENG_CAPTURE_PIXELS: whole(100_000),
  YINZHENG_PAUSE_MINUTES: whole(240, 0, 10_080),
  YINZHENG_REMOTE_SLOTS: whole(2, 0, 64),
  YINZHENG_REMOTE_MINUTES: whole(60, 1, 110),
  YINZHENG_REMOTE_IDLE_SECONDS: whole(120, 10, 3600),
  YINZHENG_RELAY_HOST: z.string().default('127.0.0.1'),
  YINZHENG_MONITOR_SLOTS: whole(2, 0, 64),
  YINZHENG_MONITOR_PAGES: whole(1000, 1, 10_000),
  YINZHENG_MONITOR_GAP_MS: whole(1000, 0, 60_000),

  YINZHENG_SHEET_BYTES: whole(DEFAULT_SHEET_LIMITS.maxBytes),
  YINZHENG_SHEET_UNPACKED_BYTES: whole(DEFAULT_SHEET_LIMITS.maxUnpackedBytes),
  YINZHENG_SHEET_ROWS: whole(DEFAULT_SHEET_LIMITS.maxRows),
  YINZHENG_MAX_UPLOAD_BYTES: whole(10 * GIB),
  YINZHENG_MAX_JSON_BYTES: whole(MIB, 1024),
  YINZHENG_MAX_PAGE_SIZE: whole(200, 100),
  YINZHENG_MIN_FREE_BYTES: whole(128 * MIB, 0),
  YINZHENG_UNDO_DAYS: whole(30, 0, 3650),
  YINZHENG_LOGIN_HOURS: whole(24, 1, 8760),
  YINZHENG_MAX_PICTURE_BYTES: whole(20 * MIB),
  YINZHENG_CODE_MINUTES: whole(5, 1, 60),
  YINZHENG_CODE_ATTEMPTS: whole(5, 1, 20),
  YINZHENG_CODE_GAP_SECONDS: whole(60, 0, 3600),
  YINZHENG_CODES_A_DAY: whole(10),
  YINZHENG_CODES_AN_HOUR_BY_ADDRESS: whole(30),
  YINZHENG_PROVIDER_SECONDS: whole(10, 1, 120),
});

/** Overrides that blank every setting but the browser's, so that a test or the demo cannot reach real data. */
export const NO_SETTINGS = Object.fromEntries(
  Object.keys(SETTINGS.shape)
    .filter((name) => name !== 'YINZHENG_CHROMIUM')
    .map((name) => [name, '']),
);

export type Environment = Record<string, string | undefined>;

function locateBrowser(env: Environment): string | undefined {
  try {
    return findChromium({ env, platform: process.platform });
  } catch (error) {
    throw new StartupError(error instanceof Error ? error.message : String(error));
  }
}

/** Half a set of settings must not quietly leave the evidence in a folder. */
function readStore(settings: z.infer<typeof SETTINGS>) {
  const {
    YINZHENG_S3_BUCKET: bucket,
    YINZHENG_S3_ENDPOINT: endpoint,
    YINZHENG_S3_KEY_ID: keyId,
    YINZHENG_S3_SECRET: secret,
  } = settings;
  if (!bucket && !endpoint && !keyId && !secret) return undefined;
  if (!bucket || !endpoint || !keyId || !secret)
    throw new StartupError(
      'An S3 store needs all of YINZHENG_S3_ENDPOINT, YINZHENG_S3_BUCKET, YINZHENG_S3_KEY_ID and YINZHENG_S3_SECRET.',
    );
  return {
    bucket,
    keyId,
    secret,
    ...addressBucket(endpoint, bucket, settings.YINZHENG_S3_STYLE),
    region: settings.YINZHENG_S3_REGION,
    prefix: settings.YINZHENG_S3_PREFIX,
  };
}

/** Reads the environment. `overrides` carries command-line flags, under their settings' names. */
export function readConfig(overrides: Environment = {}) {
  const given = [...Object.entries(process.env), ...Object.entries(overrides)];
  const env = Object.fromEntries(given.filter(([, value]) => value !== undefined && value !== ''));
  const { data: settings, error } = SETTINGS.safeParse(env);
  if (!settings) {
    throw new StartupError(
      error.issues.map(({ path, message }) => `${String(path[0])}: ${message}.`).join('\n'),
    );
  }
  const publicUrl = settings.YINZHENG_PUBLIC_URL;
  const basePath = publicUrl?.pathname.replace(/\/+$/, '') ?? '';
  return {
    dataDir: resolve(settings.YINZHENG_DATA),
    host: settings.YINZHENG_HOST,
    port: settings.YINZHENG_PORT,
    publicUrl: publicUrl && publicUrl.origin + basePath,
    /** Empty, or the folder that the platform is published under, such as `/evidence`. */
    basePath,
    trustedProxies: settings.YINZHENG_TRUSTED_PROXIES,
    platformName: settings.YINZHENG_PLATFORM_NAME,
    timeZone: settings.YINZHENG_TIME_ZONE,
    logLevel: settings.YINZHENG_LOG_LEVEL,
    masterKey: settings.YINZHENG_MASTER_KEY,
    databaseUrl: settings.DATABASE_URL,
    databaseConnections: settings.YINZHENG_DATABASE_CONNECTIONS,
    s3: readStore(settings),
    takeoverMs: settings.YINZHENG_TAKEOVER_SECONDS * 1000,
    drainMs: settings.YINZHENG_DRAIN_SECONDS * 1000,
    scrubMs: settings.YINZHENG_SCRUB_SECONDS * 1000,
    metricsToken: settings.YINZHENG_METRICS_TOKEN,
    capture: {
      chromiumPath: locateBrowser(env),
      allowHosts: settings.YINZHENG_ALLOW_HOSTS,
      upstreamProxy: settings.YINZHENG_UPSTREAM_PROXY,
      limits: {
        timeoutMs: settings.YINZHENG_CAPTURE_SECONDS * 1000,
        maxBytes: settings.YINZHENG_CAPTURE_BYTES,
        maxPixels: settings.YINZHENG_CAPTURE_PIXELS,
      },
    },
    outside: readOutside(settings),
    captureSlots: settings.YINZHENG_CAPTURE_SLOTS,
    maxPauseMs: settings.YINZHENG_PAUSE_MINUTES * 60_000,
    remote: {
      slots: settings.YINZHENG_REMOTE_SLOTS,
      limitMs: settings.YINZHENG_REMOTE_MINUTES * 60_000,
      idleMs: settings.YINZHENG_REMOTE_IDLE_SECONDS * 1000,
      relayHost: settings.YINZHENG_RELAY_HOST,
    },
    monitoring: {
      slots: settings.YINZHENG_MONITOR_SLOTS,
      maxPages: settings.YINZHENG_MONITOR_PAGES,
      gapMs: settings.YINZHENG_MONITOR_GAP_MS,
    },
    sheetLimits: {
      maxBytes: settings.YINZHENG_SHEET_BYTES,
      maxUnpackedBytes: settings.YINZHENG_SHEET_UNPACKED_BYTES,
      maxRows: settings.YINZHENG_SHEET_ROWS,
    },
    maxUploadBytes: settings.YINZHENG_MAX_UPLOAD_BYTES,
    maxJsonBytes: settings.YINZHENG_MAX_JSON_BYTES,
    maxPageSize: settings.YINZHENG_MAX_PAGE_SIZE,
    minFreeBytes: settings.YINZHENG_MIN_FREE_BYTES,
    undoDays: settings.YINZHENG_UNDO_DAYS,
    loginHours: settings.YINZHENG_LOGIN_HOURS,
    maxPictureBytes: settings.YINZHENG_MAX_PICTURE_BYTES,
    codes: {
      minutes: settings.YINZHENG_CODE_MINUTES,
      attempts: settings.YINZHENG_CODE_ATTEMPTS,
      gapSeconds: settings.YINZHENG_CODE_GAP_SECONDS,
      aDay: settings.YINZHENG_CODES_A_DAY,
      anHourByAddress: settings.YINZHENG_CODES_AN_HOUR_BY_ADDRESS,
    },
    providerTimeoutMs: settings.YINZHENG_PROVIDER_SECONDS * 1000,
  };
}

/** All that a command needs to call another machine's server, whatever this machine's other settings are. */
export const readApiKey = () => process.env.YINZHENG_API_KEY?.trim();

export type Config = ReturnType<typeof readConfig>;
