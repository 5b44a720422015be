import { summarise, type Step } from '../run';

const STATEMENT = {
  zh: '以下内容由平台自动从页面读取，仅供检索和参考，可能有误，并非证据本身。请以截图、网页结构和网页存档为准。无法确定的项目已略去。',
  en: 'The platform read these values from the page automatically. They are a reading, which may be wrong, and not the evidence itself: the screenshots, DOM and archive are. Values that were unclear are left out.',
};

export const derivedFile: Step = {
  name: 'derived',
  title: { zh: '保存提取的信息', en: 'Save what was read' },
  stage: 'archiving',
  until: 'ownLimit',
  when: ({ derived }) => derived.readings !== undefined,
  async perform(run, { signal }) {
    const { readings, linked } = run.derived;
    const url = summarise(run).finalUrl;
    const content = { format: 'yinzheng-derived/1', statement: STATEMENT, url, values: readings, linked };
    const file = { name: 'derived.json', role: 'derived', mediaType: 'application/json' } as const;
    await run.workspace.save(file, `${JSON.stringify(content, null, 2)}\n`, signal);
  },
};
