import { readFile } from 'node:fs/promises';
import { writeWacz } from '../archive/wacz';
import { MAX_BODY_BYTES } from '../network/bodies';
import { withoutCredentials } from '../network/credentials';
import { isArchivable } from '../network/exchange';
import type { SignIn } from '../run/request';
import { hasEvidence, isAlive, mainExchange, summarisePage, type Run, type Step } from '../run/run';

const TEXT_ROLES = ['dom', 'text', 'derived'];
const ARCHIVE_NAME = 'archive.wacz';

/** In a signed-in capture, content with the user's password is left out whole, because an edited copy could be taken for the original. Tokens stand in too many pages for that, and are replaced. */
export const withholdPasswords: Step = {
  name: 'passwords',
  title: { zh: '剔除含有密码的内容', en: 'Withhold what holds a password' },
  stage: 'archiving',
  endsBy: 'ownLimit',
  when: ({ request }) => request.signIn !== undefined,
  async perform(run) {
    const { signIn, url } = run.request;
    const { recorder, workspace, warnings, startedAt, frames } = run;
    if (!signIn) return;
    const { passwords } = signIn;
    await learnTokens(run, signIn);
    /** Resolves to the new size, if the file held a token. */
    async function hideTokensIn(path: string, content: Buffer, mediaType?: string) {
      const hidden = passwords.tokens.hideInContent(content, mediaType);
      if (hidden === content) return undefined;
      await workspace.write(path, hidden);
      return hidden.length;
    }

    for (const exchange of recorder.exchanges) {
      const { body, response } = exchange;
      const content = body && body.bytes <= MAX_BODY_BYTES && (await readFile(body.path));
      const hasPassword = content && passwords.areIn(content, exchange);
      Object.assign(exchange, passwords.hideInHead(withoutCredentials(exchange)));
      if (hasPassword) {
        exchange.body = undefined;
        warnings.add('passwordWithheld', { url: exchange.url });
      } else if (content) {
        const bytes = await hideTokensIn(body.path, content, response?.mimeType);
        if (bytes !== undefined) Object.assign(exchange, { body: { ...body, bytes }, isEdited: true });
      }
    }
    const page = { requestId: '', url: run.url.href, type: 'Document', startedAt };
    for (const file of workspace.files.filter(({ role }) => TEXT_ROLES.includes(role))) {
      const content = await readFile(file.location);
      if (!passwords.areIn(content, page)) {
        await hideTokensIn(file.location, content);
        continue;
      }
      workspace.files.splice(workspace.files.indexOf(file), 1);
      warnings.add('passwordWithheld', { url });
      // The copy would hold the same words.
      for (const frame of frames) frame.snapshot = undefined;
    }
    for (const frame of frames) frame.snapshot &&= passwords.hideInAll(frame.snapshot);
  },
};

async function learnTokens(run: Run, { state, passwords: { tokens } }: SignIn) {
  for (const exchange of run.recorder.exchanges) tokens.learnExchange(exchange);
  for (const { name, value } of state.origins.flatMap(({ localStorage }) => localStorage))
    tokens.learnEntry(name, value);
  const renewed = isAlive(run)
    ? await run.tab.page
        .context()
        .cookies()
        .catch(() => [])
    : [];
  for (const cookie of [...state.cookies, ...renewed]) tokens.learnCookie(cookie);
  tokens.spareShown(run.frames.map(({ facts }) => facts?.text).join('\n'));
}

/** Behind a sign-in, what the page sent is left out, as the bodies of its requests are. */
export const saveSocketMessages: Step = {
  name: 'sockets',
  title: { zh: '保存 WebSocket 消息', en: 'Save the WebSocket messages' },
  stage: 'archiving',
  endsBy: 'ownLimit',
  when: ({ sockets }) => sockets.messages.length > 0,
  async perform({ sockets, request: { signIn }, workspace, warnings, startedAt }, { signal }) {
    const lines = sockets.messages.flatMap((message) => {
      if (!signIn) return JSON.stringify(message);
      if (message.direction === 'sent') return [];
      const content = message.base64
        ? Buffer.from(message.base64, 'base64')
        : Buffer.from(message.text ?? '');
      const from = { requestId: '', url: message.url, type: 'WebSocket', startedAt };
      const url = signIn.passwords.hideInAll(message.url);
      if (!signIn.passwords.areIn(content, from))
        return JSON.stringify({
          ...message,
          url,
          text: message.text && signIn.passwords.tokens.hideIn(message.text),
        });
      warnings.add('passwordWithheld', { url });
      return [];
    });
    const file = { name: 'websockets.jsonl', role: 'sockets', mediaType: 'application/jsonl' } as const;
    if (lines.length > 0) await workspace.save(file, `${lines.join('\n')}\n`, signal);
    return { messages: lines.length };
  },
};

export const writeArchive: Step = {
  name: 'archive',
  title: { zh: '生成网页存档', en: 'Write the web archive' },
  stage: 'archiving',
  endsBy: 'ownLimit',
  when: hasEvidence,
  async perform(run) {
    const { workspace } = run;
    const main = mainExchange(run);
    const archivable = run.recorder.exchanges.filter(isArchivable);
    const exchanges = run.request.signIn ? archivable.map(withoutCredentials) : archivable;
    await writeWacz(workspace.pathOf(ARCHIVE_NAME), workspace.newScratchPath(), {
      exchanges,
      pages: [
        {
          url: main?.url ?? run.url.href,
          date: main?.startedAt ?? run.startedAt,
          title: summarisePage(run).title,
          textPath: workspace.files.find(({ role }) => role === 'text')?.location,
        },
      ],
      software: `Yinzheng ${run.settings.productVersion}`,
    });
    workspace.add({ name: ARCHIVE_NAME, role: 'archive', mediaType: 'application/wacz' });
    return { responses: exchanges.length };
  },
};
