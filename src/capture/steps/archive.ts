import { writeWacz } from '../archive/wacz';
import { isArchivable } from '../archive/warc';
import { withoutCredentials } from '../network/credentials';
import { hasEvidence, mainExchange, summarise, type Step } from '../run';

const NAME = 'archive.wacz';

export const archive: Step = {
  name: 'archive',
  title: { zh: '生成网页存档', en: 'Write the web archive' },
  stage: 'archiving',
  until: 'ownLimit',
  when: hasEvidence,
  async perform(run) {
    const { workspace } = run;
    const main = mainExchange(run);
    const archivable = run.recorder.exchanges.filter(isArchivable);
    const exchanges = run.request.signIn ? archivable.map(withoutCredentials) : archivable;
    await writeWacz(workspace.pathOf(NAME), workspace.newScratchPath(), {
      exchanges,
      pages: [
        {
          url: main?.url ?? run.url.href,
          date: main?.startedAt ?? run.startedAt,
          title: summarise(run).title,
        },
      ],
      software: `Yinzheng ${run.settings.productVersion}`,
    });
    workspace.add({ name: NAME, role: 'archive', mediaType: 'application/wacz' });
    return { responses: exchanges.length };
  },
};
