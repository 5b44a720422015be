import type { Derived } from '../derived/derived';
import { summarisePage, type Step } from '../run/run';
import type { FileStore } from '../shared/files';

const READINGS_STATEMENT = {
  zh: '以下内容由平台自动从页面读取，仅供检索和参考，可能有误，并非证据本身。请以截图、网页结构和网页存档为准。无法确定的项目已略去。',
  en: 'The platform read these values from the page automatically. They are a reading, which may be wrong, and not the evidence itself: the screenshots, DOM and archive are. Values that were unclear are left out.',
};

export const saveReadings: Step = {
  name: 'derived',
  title: { zh: '保存提取的信息', en: 'Save what was read' },
  stage: 'archiving',
  endsBy: 'ownLimit',
  when: ({ derived }) => derived.readings !== undefined,
  perform: (run, { signal }) =>
    saveReadingsFile(run.workspace, summarisePage(run).finalUrl, run.derived, signal),
};

export function saveReadingsFile(
  workspace: FileStore,
  url: string | undefined,
  { readings, linked }: Pick<Derived, 'readings' | 'linked'>,
  signal?: AbortSignal,
) {
  const head = { format: 'yinzheng-derived/1', statement: READINGS_STATEMENT };
  return workspace.saveJson('derived', { ...head, url, values: readings, linked }, signal);
}
