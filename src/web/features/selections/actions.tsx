import {
  AuditOutlined,
  BookOutlined,
  DeleteOutlined,
  DownloadOutlined,
  ExportOutlined,
  FolderAddOutlined,
  ShareAltOutlined,
  TagOutlined,
} from '@ant-design/icons';
import { fieldsOf } from '#generated/fields';
import type { BulkVerb, Selection } from '#generated/types';
import { JUDICIAL_PAGES, withQuery } from '#rules/pages';
import { urlOf } from '../../api/client';
import { download } from '../../api/download';
import { toast } from '../../api/show-error';
import { actionsOn, type Action } from '../../kit';
import { translate } from '../../locales/locale';
import { TEXTS, VERB_TEXTS } from './texts';

/** A dialog that is open on a selection. */
export interface Step {
  kind: BulkVerb | 'share' | 'bundle';
  selection: Selection;
}

/** What the actions need of the bar. */
export type Bar = {
  select: () => Promise<Selection>;
  open: (step: Step) => void;
  navigate: (to: string) => unknown;
  caseId?: string;
  mayChange: boolean;
  mayBundle: boolean;
  mayNotarize: boolean;
};

/** A share, a bundle and an order all take this many. */
const MAX_RECORDS = fieldsOf.createCollectionShare.input.attestationIds.maxItems;

async function selectFew({ select }: Bar) {
  const selection = await select();
  const { total } = selection;
  if (total > MAX_RECORDS) throw new Error(translate(TEXTS.tooMany, { limit: MAX_RECORDS, total }));
  return selection;
}

const change = (verb: BulkVerb) =>
  ({
    label: VERB_TEXTS[verb],
    when: ({ mayChange }) => mayChange,
    run: async ({ open, select }) => open({ kind: verb, selection: await select() }),
  }) satisfies Action<Bar>;

async function saveAll({ select }: Bar) {
  const { id, total } = await select();
  // Its size is unknown, so it goes straight to disk.
  await download(
    urlOf('downloadSelection', { id }),
    translate(TEXTS.downloadName, { count: total }),
    Infinity,
  );
  toast('success', translate(TEXTS.downloadBegun));
}

async function notarize(bar: Bar) {
  const { id } = await selectFew(bar);
  await bar.navigate(withQuery(JUDICIAL_PAGES.notarization.start, { selectionId: id, caseId: bar.caseId }));
}

export const ACTIONS = actionsOn<Bar>([
  { ...change('file'), icon: <FolderAddOutlined />, prominent: true },
  { ...change('label'), icon: <TagOutlined />, prominent: true },
  { label: TEXTS.download, icon: <DownloadOutlined />, prominent: true, run: saveAll },
  {
    label: TEXTS.share,
    icon: <ShareAltOutlined />,
    prominent: true,
    when: ({ mayChange }) => mayChange,
    run: async (bar) => bar.open({ kind: 'share', selection: await selectFew(bar) }),
  },
  {
    label: TEXTS.bundle,
    icon: <BookOutlined />,
    when: ({ mayChange, mayBundle }) => mayChange && mayBundle,
    run: async (bar) => bar.open({ kind: 'bundle', selection: await selectFew(bar) }),
  },
  {
    label: TEXTS.notarize,
    icon: <AuditOutlined />,
    when: ({ mayChange, mayNotarize }) => mayChange && mayNotarize,
    run: notarize,
  },
  { ...change('unlabel'), icon: <TagOutlined /> },
  {
    ...change('unfile'),
    icon: <ExportOutlined />,
    when: ({ mayChange, caseId }) => mayChange && caseId !== undefined,
  },
  { ...change('delete'), icon: <DeleteOutlined /> },
]);
