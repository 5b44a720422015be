import { Alert, Collapse, Skeleton, Tabs } from 'antd';
import type { ReactNode } from 'react';
import type { AttestationDetail, FileRole, StoredFile } from '#generated/types';
import { describeAction } from '#rules/capture-actions';
import { formatInstant, formatSize } from '#rules/format';
import { fill, inEachLocale, type Text } from '#rules/text';
import { isPicture, isPlayable, LoadError, NothingHere, Player } from '../../../kit';
import { FIELD_LABELS } from '../../../locales/fields';
import { useText } from '../../../locales/locale';
import { MediaList } from '../../evidence-view';
import { isCapture, isRemote } from '../states';
import { RecordingView } from './RecordingView';
import { ReportSummary, Requests, WithReport, type Report } from './report';
import { Screenshots } from './Screenshots';
import { sourceOf, useContent, useReport } from './stored-files';
import { TEXTS } from './texts';

const CAPTIONS = {
  untouched: { zh: '未经操作的页面', en: 'The page, untouched' },
  opened: { zh: '{action}（{time}）', en: '{action} ({time})' },
  area: { zh: '内部滚动区域 {number}（展开）', en: 'Inner scroll area {number}, unrolled' },
  behind: { zh: '隐藏浮层后的页面', en: 'The page with its overlays hidden' },
  areaBehind: {
    zh: '隐藏浮层后的内部滚动区域 {number}',
    en: 'Inner scroll area {number}, with overlays hidden',
  },
};

/** Which state of the page a file shows, if the page was opened. */
function stateCaption({ states = [] }: Partial<Report> = {}, { name }: StoredFile): Text | undefined {
  const state = states.find(({ screenshots, text }) => text === name || screenshots.includes(name));
  if (!state || states.length === 1) return undefined;
  const { kind: action, control: detail = '', at } = state;
  return action
    ? fill(CAPTIONS.opened, { action: describeAction({ action, detail }), time: formatInstant(at) })
    : CAPTIONS.untouched;
}

/** Captions for screenshots of something other than the page itself, so that they are not mistaken for it. */
function areaCaption(report: Report | undefined, { name }: StoredFile): Text | undefined {
  const { area = '', overlaysHidden, note } = report?.screenshots.find(({ file }) => file === name) ?? {};
  if (note) return { zh: note, en: note };
  const number = /^\d+/.exec(area)?.[0];
  if (number) return fill(overlaysHidden ? CAPTIONS.areaBehind : CAPTIONS.area, { number });
  return overlaysHidden ? CAPTIONS.behind : undefined;
}

const linkedCaption = ({ name }: StoredFile): Text =>
  name.startsWith('shop-') ? FIELD_LABELS.shopPage : FIELD_LABELS.licence;

const SHOWN_BYTES = 512 * 1024;

function PageText({ file }: { file: StoredFile }) {
  const t = useText();
  const query = useContent(file, String, SHOWN_BYTES);
  if (query.isError) return <LoadError query={query} />;
  if (query.isPending) return <Skeleton active />;
  return (
    <div className="stack tight">
      {file.bytes > SHOWN_BYTES && (
        <Alert type="info" message={t(TEXTS.onlyStart, { size: formatSize(SHOWN_BYTES) })} />
      )}
      <div className="page-text multiline" tabIndex={0}>
        {query.data}
      </div>
    </div>
  );
}

/** The key becomes part of an element id, so it must not contain a space. */
const keyOf = ({ en }: Text) => en.replaceAll(' ', '-');

function FilePreview({ file }: { file?: StoredFile }) {
  if (file && isPlayable(file)) return <Player src={sourceOf(file)} {...file} />;
  return <NothingHere text={file ? TEXTS.noPreview : TEXTS.digestOnly} />;
}

function PageScreenshots({ files, reportFile }: { files: StoredFile[]; reportFile?: StoredFile }) {
  const report = useReport(reportFile).data;
  function captionOf(file: StoredFile) {
    const [state, area] = [stateCaption(report, file), areaCaption(report, file)];
    return state && area ? inEachLocale((locale) => `${state[locale]} · ${area[locale]}`) : (state ?? area);
  }
  return <Screenshots files={files} captionOf={captionOf} />;
}

function PageTexts({ files, reportFile }: { files: StoredFile[]; reportFile?: StoredFile }) {
  const t = useText();
  const report = useReport(reportFile).data;
  const items = files.map((file) => {
    const caption = stateCaption(report, file);
    return { key: file.id, label: caption ? t(caption) : file.name, children: <PageText file={file} /> };
  });
  return items.length > 1 ? (
    <Collapse size="small" items={items} defaultActiveKey={files[0]?.id} />
  ) : (
    items[0]?.children
  );
}

export function Preview({ row }: { row: AttestationDetail }) {
  const t = useText();
  if (!isCapture(row) && !isRemote(row))
    return row.files.some(isPlayable) ? (
      <MediaList files={row.files} sourceOf={sourceOf} />
    ) : (
      <FilePreview file={row.files[0]} />
    );

  const filesOf = (...roles: FileRole[]) => row.files.filter(({ role }) => roles.includes(role));
  const each = (files: StoredFile[]) => files.map((file) => <FilePreview key={file.id} file={file} />);
  const tab = (
    label: Text,
    files: StoredFile[],
    show: (all: StoredFile[], first: StoredFile) => ReactNode,
  ) => (files[0] ? [{ key: keyOf(label), label: t(label), children: show(files, files[0]) }] : []);
  const items = [
    ...tab(TEXTS.recording, isRemote(row) ? filesOf('video') : [], (_all, video) => (
      <RecordingView video={video} log={filesOf('actions')[0]} />
    )),
    ...tab(TEXTS.screenshots, filesOf('screenshot'), (files) => (
      <PageScreenshots files={files} reportFile={filesOf('report')[0]} />
    )),
    ...tab(TEXTS.media, isRemote(row) ? [] : filesOf('video', 'audio'), each),
    ...tab(TEXTS.downloads, filesOf('download'), each),
    ...tab(TEXTS.linked, filesOf('linked').filter(isPicture), (files) => (
      <Screenshots files={files} captionOf={linkedCaption} />
    )),
    ...tab(TEXTS.text, filesOf('text'), (files) => (
      <PageTexts files={files} reportFile={filesOf('report')[0]} />
    )),
    ...tab(TEXTS.requests, filesOf('report'), (_all, file) => <WithReport file={file} view={Requests} />),
    ...tab(TEXTS.report, filesOf('report'), (_all, file) => <WithReport file={file} view={ReportSummary} />),
  ];
  return (
    <Tabs
      size="small"
      items={items}
      defaultActiveKey={row.type === 'video' ? keyOf(TEXTS.media) : undefined}
    />
  );
}
