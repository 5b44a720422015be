import { Alert, Collapse, Skeleton, Tabs } from 'antd';
import type { ReactNode } from 'react';
import type { AttestationDetail, FileRole, StoredFile } from '#generated/types';
import { formatSize } from '#rules/format';
import type { Text } from '#rules/text';
import { isPicture, isPlayable, LoadError, NothingHere, Player } from '../../../kit';
import { useText } from '../../../locales/locale';
import { COPY_TITLE, MediaList, PageCopy, useCaptions } from '../../evidence-view';
import { isCapture, isRemote } from '../states';
import { RecordingView } from './RecordingView';
import { ReportSummary, Requests, WithReport } from './report';
import { Screenshots } from './Screenshots';
import { sourceOf, useContent } from './stored-files';
import { TEXTS } from './texts';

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

function PageTexts({
  files,
  captionOf,
}: {
  files: StoredFile[];
  captionOf: (file: StoredFile) => Text | undefined;
}) {
  const t = useText();
  const items = files.map((file) => {
    const caption = captionOf(file);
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
  const captionOf = useCaptions(row.files, sourceOf);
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
      <Screenshots files={files} captionOf={captionOf} />
    )),
    ...tab(COPY_TITLE, filesOf('copy'), (_all, file) => (
      <PageCopy src={sourceOf(file)} device={row.device} />
    )),
    ...tab(TEXTS.media, isRemote(row) ? [] : filesOf('video', 'audio'), each),
    ...tab(TEXTS.downloads, filesOf('download'), each),
    ...tab(TEXTS.linked, filesOf('linked').filter(isPicture), (files) => (
      <Screenshots files={files} captionOf={captionOf} />
    )),
    ...tab(TEXTS.text, filesOf('text'), (files) => <PageTexts files={files} captionOf={captionOf} />),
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
