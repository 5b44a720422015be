import { Empty, Tabs } from 'antd';
import type { ReactNode } from 'react';
import type { AttestationDetail, FileRole, StoredFile } from '#generated/types';
import type { Text } from '#rules/text';
import { isPicture, isPlayable, Player } from '../../../kit';
import { useText } from '../../../locales/locale';
import { Exhibits } from '../../exhibits';
import { isCapture, isRemote } from '../states';
import { PageText } from './PageText';
import { RecordingView } from './RecordingView';
import { Screenshots } from './Screenshots';
import { areaCaption, linkedCaption } from './captions';
import { ReportSummary } from './report/ReportSummary';
import { Requests } from './report/Requests';
import { WithReport } from './report/WithReport';
import { sourceOf, useReport } from './stored-files';
import { TEXTS } from './texts';

/** It becomes part of an id, where a space would break the panel's label. */
const keyOf = ({ en }: Text) => en.replaceAll(' ', '-');

function FilePreview({ file }: { file?: StoredFile }) {
  const t = useText();
  if (file && isPlayable(file)) return <Player src={sourceOf(file)} {...file} />;
  return (
    <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t(file ? TEXTS.noPreview : TEXTS.digestOnly)} />
  );
}

function PageScreenshots({ files, reportFile }: { files: StoredFile[]; reportFile?: StoredFile }) {
  const report = useReport(reportFile).data;
  return <Screenshots files={files} captionOf={(file) => areaCaption(report, file)} />;
}

export function Preview({ row }: { row: AttestationDetail }) {
  const t = useText();
  if (!isCapture(row) && !isRemote(row))
    return row.files.some(isPlayable) ? (
      <Exhibits files={row.files} sourceOf={sourceOf} />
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
    ...tab(TEXTS.text, filesOf('text'), (_all, file) => <PageText file={file} />),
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
