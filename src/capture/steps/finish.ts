import { writeWacz } from '../archive/wacz';
import { withoutCredentials } from '../network/credentials';
import { isArchivable } from '../network/exchange';
import { hasEvidence, mainExchange, summarisePage, type Step } from '../run/run';

const ARCHIVE_NAME = 'archive.wacz';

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
