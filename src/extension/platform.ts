// The only code that talks to the platform. The manifest's content policy allows no other host.
import createClient from 'openapi-fetch';
import type { Failure, paths } from '#generated/types';
import { PLATFORM_FILE, type PlatformFile } from '#rules/extension';
import type { Text } from '#rules/text';
import { LOCALE, t } from './locale';
import { changePairing, getPairing } from './store';

const TEXTS = {
  unreachable: {
    zh: '暂时连接不上平台。内容保存在本机，连接恢复后会自动继续。',
    en: 'The platform cannot be reached. Everything is kept on this computer, and sending resumes by itself.',
  },
  unpaired: {
    zh: '扩展程序尚未配对，或其密钥已被吊销。请在控制台的“浏览器扩展”页配对。',
    en: 'The extension is not paired, or its key was revoked. Pair it on the console\'s "Browser extension" page.',
  },
} satisfies Record<string, Text>;

const REQUEST_MS = 5 * 60_000;

export class PlatformError extends Error {
  constructor(
    message: string,
    /** Whether the same request may succeed later, with nothing changed in it. */
    readonly isPassing: boolean,
  ) {
    super(message);
  }
}

/** The address of the platform that this copy was downloaded from. */
export const platformRoot = async () =>
  ((await (await fetch(chrome.runtime.getURL(PLATFORM_FILE))).json()) as PlatformFile).root;

type Client = ReturnType<typeof createClient<paths>>;
type Reply<Data> = Promise<{ data?: { data: Data }; error?: Omit<Failure, 'data'>; response: Response }>;

/** Makes one request with the extension's key, and never with the console's login. */
export async function ask<Data>(
  request: (client: Client) => Reply<Data>,
  limitMs = REQUEST_MS,
): Promise<Data> {
  const key = (await getPairing())?.key;
  if (!key) throw new PlatformError(t(TEXTS.unpaired), true);
  const client = createClient<paths>({
    baseUrl: await platformRoot(),
    credentials: 'omit',
    redirect: 'error',
    signal: AbortSignal.timeout(limitMs),
    headers: { Authorization: `Bearer ${key}`, 'Accept-Language': LOCALE },
  });
  const { data, error, response } = await request(client).catch(() => {
    throw new PlatformError(t(TEXTS.unreachable), true);
  });
  if (data) return data.data;
  if (response.status === 401) {
    await changePairing((current) => (current?.key === key ? undefined : current));
    throw new PlatformError(t(TEXTS.unpaired), true);
  }
  const message = error?.fieldErrors?.[0]?.message ?? error?.errorMessage;
  const isPassing = !message || response.status >= 500 || response.status === 429;
  throw new PlatformError(message ?? t(TEXTS.unreachable), isPassing);
}

export async function refreshContext() {
  const key = (await getPairing())?.key;
  const context = await ask((client) => client.GET('/api/extension/context'));
  await changePairing((current) => (current && current.key === key ? { ...current, context } : current));
  return context;
}
