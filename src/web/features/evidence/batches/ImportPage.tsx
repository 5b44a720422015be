import { DownloadOutlined, FileExcelOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Card, Input, Spin, Upload } from 'antd';
import { useState } from 'react';
import type { CaptureType, Import } from '#generated/types';
import { PAGES } from '#rules/pages';
import { urlOf } from '../../../api/client';
import { download } from '../../../api/download';
import { upload } from '../../../api/upload';
import { Page, useGoBack } from '../../../kit';
import { useText } from '../../../locales/locale';
import { BrowserNotice } from '../notices';
import { TEXTS as EVIDENCE_TEXTS } from '../texts';
import { BatchForm } from './BatchForm';
import { TEXTS } from './texts';

/** Takes a file or pasted text, and has the server read it. */
function ImportSource({ onRead }: { onRead: (read: Import, name: string) => void }) {
  const t = useText();
  const [pasted, setPasted] = useState('');
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: (file: File) => upload('readImport', { name: file.name }, file),
    onSuccess: (read, file) => onRead(read, file.name),
  });
  function take(file: File) {
    mutate(file);
    return false;
  }
  return (
    <Spin spinning={isPending} tip={t(TEXTS.reading)}>
      <Card classNames={{ body: 'stack' }}>
        {error && <Alert type="error" showIcon message={variables.name} description={error.message} />}
        <Upload.Dragger beforeUpload={take} fileList={[]}>
          <FileExcelOutlined className="drop-icon" />
          <p>{t(TEXTS.chooseFile)}</p>
          <p className="muted">{t(TEXTS.formats)}</p>
        </Upload.Dragger>
        <div>
          <Button
            icon={<DownloadOutlined />}
            onClick={() => void download(urlOf('downloadImportTemplate', {}), 'links.xlsx')}
          >
            {t(TEXTS.template)}
          </Button>
        </div>
        <label className="stack tight">
          {t(TEXTS.paste)}
          <Input.TextArea
            rows={6}
            spellCheck={false}
            value={pasted}
            onChange={({ target }) => setPasted(target.value)}
          />
        </label>
        <div>
          <Button
            type="primary"
            disabled={!pasted.trim()}
            onClick={() => take(new File([pasted], t(TEXTS.pastedName)))}
          >
            {t(TEXTS.read)}
          </Button>
        </div>
      </Card>
    </Spin>
  );
}

export function ImportPage({ type }: { type?: CaptureType }) {
  const goBack = useGoBack(PAGES.batches);
  const [draft, setDraft] = useState<{ read: Import; name: string }>();
  return (
    <Page narrow={!draft} title={EVIDENCE_TEXTS.import} description={TEXTS.importAbout} onBack={goBack}>
      <BrowserNotice />
      {/* Hidden and not removed, so that pasted text is still there to correct. */}
      <div hidden={draft !== undefined}>
        <ImportSource onRead={(read, name) => setDraft({ read, name })} />
      </div>
      {draft && <BatchForm {...draft} type={type} onDiscard={() => setDraft(undefined)} />}
    </Page>
  );
}
