import { Collapse, Tabs } from 'antd';
import type { ReactNode, RefObject } from 'react';
import type { AttestationDetail, FileRole, StoredFile } from '#generated/types';
import type { Text } from '#rules/text';
import { isPicture, NothingHere } from '../../../kit';
import { FILE_ROLE_TEXTS } from '../../../locales/file-roles';
import { useText } from '../../../locales/locale';
import {
  ActionLog,
  consoleAccess,
  COPY_TITLE,
  FileCopy,
  isShown,
  MediaList,
  PageCopy,
  PageText,
  RecordingView,
  useCaptions,
  useHit,
} from '../../evidence-view';
import { isCapture, isRemote } from '../states';
import { NotedStills } from './stills/NotedStills';
import { ReportSummary, Requests, WithReport } from './report';
import { Screenshots } from './Screenshots';
import { sourceOf } from './stored-files';
import { TEXTS } from './texts';

/** The key becomes part of an element id, so it must not contain a space. */
const keyOf = ({ en }: Text) => en.replaceAll(' ', '-');

function PageTexts({
  files,
  captionOf,
}: {
  files: StoredFile[];
  captionOf: (file: StoredFile) => Text | undefined;
}) {
  const t = useText();
  const { fileId } = useHit();
  const items = files.map((file) => {
    const caption = captionOf(file);
    const children = <PageText file={file} sourceOf={sourceOf} />;
    return { key: file.id, label: caption ? t(caption) : file.name, children };
  });
  const opened = items.find(({ key }) => key === fileId) ?? items[0];
  return items.length > 1 ? (
    <Collapse size="small" items={items} defaultActiveKey={opened?.key} />
  ) : (
    opened?.children
  );
}

export function Preview({ row }: { row: AttestationDetail }) {
  const t = useText();
  const { fileId } = useHit();
  const captionOf = useCaptions(row.files, sourceOf);
  const access = consoleAccess(row);
  const stills = (video: StoredFile, player: RefObject<HTMLVideoElement | null>) => (
    <NotedStills {...{ row, video, player }} />
  );
  const exhibits = (files: StoredFile[]) => <MediaList files={files} access={access} underVideo={stills} />;
  if (!isCapture(row) && !isRemote(row))
    return row.files.some(isShown) ? (
      exhibits(row.files)
    ) : (
      <NothingHere text={row.files.length > 0 ? TEXTS.noPreview : TEXTS.digestOnly} />
    );

  const filesOf = (...roles: FileRole[]) => row.files.filter(({ role }) => roles.includes(role));
  const linkedTexts = filesOf('linked').filter(({ mediaType }) => mediaType.startsWith('text/plain'));
  const tab = (
    label: Text,
    files: StoredFile[],
    show: (all: StoredFile[], first: StoredFile) => ReactNode,
  ) => (files[0] ? [{ key: keyOf(label), label: t(label), files, children: show(files, files[0]) }] : []);
  const tabs = [
    ...tab(TEXTS.recording, isRemote(row) ? filesOf('video') : [], (_all, video) => (
      <div className="stack">
        <RecordingView video={video} log={filesOf('actions')[0]} sourceOf={sourceOf} underVideo={stills} />
        <FileCopy file={video} access={access} />
      </div>
    )),
    ...tab(TEXTS.screenshots, filesOf('screenshot'), (files) => (
      <Screenshots files={files} captionOf={captionOf} />
    )),
    ...tab(COPY_TITLE, filesOf('copy'), (_all, file) => (
      <PageCopy src={sourceOf(file)} device={row.device} />
    )),
    ...tab(TEXTS.media, isRemote(row) ? [] : filesOf('video', 'audio'), exhibits),
    ...tab(TEXTS.downloads, filesOf('download'), exhibits),
    ...tab(TEXTS.linked, filesOf('linked').filter(isPicture), (files) => (
      <Screenshots files={files} captionOf={captionOf} />
    )),
    ...tab(TEXTS.ownVisit, filesOf('ownVisit').filter(isPicture), (files) => (
      <Screenshots files={files} captionOf={() => FILE_ROLE_TEXTS.ownVisit} />
    )),
    ...tab(TEXTS.steps, isRemote(row) ? [] : filesOf('actions'), (_all, log) => (
      <ActionLog log={log} sourceOf={sourceOf} />
    )),
    ...tab(TEXTS.text, [...filesOf('text'), ...linkedTexts], (files) => (
      <PageTexts files={files} captionOf={captionOf} />
    )),
    ...tab(TEXTS.requests, filesOf('report'), (_all, file) => <WithReport file={file} view={Requests} />),
    ...tab(TEXTS.report, filesOf('report'), (_all, file) => <WithReport file={file} view={ReportSummary} />),
  ];
  const withHit = tabs.find(({ files }) => files.some(({ id }) => id === fileId));
  return (
    <Tabs
      key={fileId}
      size="small"
      items={tabs.map(({ key, label, children }) => ({ key, label, children }))}
      defaultActiveKey={withHit?.key ?? (row.type === 'video' ? keyOf(TEXTS.media) : undefined)}
    />
  );
}
