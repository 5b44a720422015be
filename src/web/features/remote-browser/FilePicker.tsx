import { UploadOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Modal, Progress, Typography } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { fitsUpload, UPLOAD, UPLOAD_LIMIT_TEXT, type RemoteState } from '#rules/remote-browser';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { REMOTE_TEXTS as TEXTS } from './texts';
import type { Send } from './use-remote';

interface Props {
  chooser: NonNullable<RemoteState['chooser']>;
  send: Send;
  /** Resolves once little of what was sent still waits in this browser. */
  drained: () => Promise<void>;
}

/** A browser opens its own chooser only at a click, so the remote page's request needs one more. */
export function FilePicker({ chooser: { id, isMultiple, accept, problem }, send, drained }: Props) {
  const t = useText();
  const input = useRef<HTMLInputElement>(null);
  const isWanted = useRef(true);
  const [percent, setPercent] = useState(0);
  useEffect(() => {
    isWanted.current = true;
    return () => void (isWanted.current = false);
  }, []);

  const { mutate, error, isPending, isSuccess } = useMutation({
    async mutationFn(picked: File[]) {
      if (!fitsUpload(picked)) throw new Error(t(TEXTS.overLimit));
      const content = await new Blob(picked).arrayBuffer().catch(() => {
        throw new Error(t(TEXTS.unreadable));
      });
      const files = picked.map(({ name, type, size }) => ({ name, type, size }));
      if (isWanted.current) send({ type: 'files', chooser: id, files });
      for (let offset = 0; offset < content.byteLength && isWanted.current; offset += UPLOAD.partBytes) {
        const part = new Uint8Array(content.slice(offset, offset + UPLOAD.partBytes));
        send({ type: 'filePart', chooser: id, offset, data: btoa(String.fromCharCode(...part)) });
        setPercent(Math.floor((100 * offset) / content.byteLength));
        await drained();
      }
    },
  });
  const isSending = isPending || (isSuccess && !problem);
  const cancel = () => {
    isWanted.current = false;
    send({ type: 'files', chooser: id, files: [] });
  };
  const footer = (
    <>
      <Button onClick={cancel}>{t(COMMON.cancel)}</Button>
      <Button
        type="primary"
        icon={<UploadOutlined aria-hidden />}
        loading={isSending}
        onClick={() => input.current?.click()}
      >
        {t(TEXTS.pickFiles)}
      </Button>
    </>
  );
  const why = error?.message ?? (problem && t(problem));
  return (
    <Modal open maskClosable={false} title={t(TEXTS.wantsFiles)} footer={footer} onCancel={cancel}>
      <div className="stack tight">
        <p>{t(TEXTS.aboutFiles)}</p>
        <p className="muted">{t(UPLOAD_LIMIT_TEXT)}</p>
        {isSending && <Progress percent={percent} aria-label={t(TEXTS.sendingFiles)} />}
        {why && (
          <Typography.Text type="danger" role="alert">
            {why}
          </Typography.Text>
        )}
        <input
          ref={input}
          type="file"
          style={{ display: 'none' }}
          multiple={isMultiple}
          accept={accept}
          onChange={({ target }) => {
            if (target.files?.length) mutate([...target.files]);
            // Choosing the same file again must count as a change.
            target.value = '';
          }}
        />
      </div>
    </Modal>
  );
}
