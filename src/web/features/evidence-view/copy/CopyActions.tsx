import { ReloadOutlined, UploadOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { App, Button, Typography, Upload } from 'antd';
import { formatSize } from '#rules/format';
import { call } from '../../../api/client';
import { queryClient } from '../../../api/session';
import { errorMessageOf } from '../../../api/show-error';
import { upload } from '../../../api/upload';
import { COMMON } from '../../../locales/common';
import { useText } from '../../../locales/locale';
import { usePlatform } from '../../../providers/platform';
import { copyQueryKey } from '../access';
import { TEXTS } from './texts';

/** For a file that has no copy, or only one that a user gave. */
export function CopyActions({ id, isAttached }: { id: string; isAttached: boolean }) {
  const t = useText();
  const { modal } = App.useApp();
  const { maxUploadBytes } = usePlatform();
  const { mutate, isPending, error, variables } = useMutation({
    /** Without a file, the platform makes the copy again. */
    async mutationFn(file: File | undefined) {
      if (!file) return call('resetReadingCopy', { id });
      if (file.size > maxUploadBytes)
        throw new Error(t(TEXTS.tooLarge, { limit: formatSize(maxUploadBytes) }));
      const uploaded = await upload('uploadFile', { name: file.name }, file);
      return call('attachReadingCopy', { id, uploadId: uploaded.id });
    },
    onSuccess(copy) {
      queryClient.setQueryData(copyQueryKey(id), copy);
      // The record's thumbnail and custody chain may have changed too.
      void queryClient.invalidateQueries({ queryKey: ['data'] });
    },
  });
  const attach = (file: File) => {
    mutate(file);
    return false;
  };
  const askToDrop = () =>
    void modal.confirm({
      title: t(TEXTS.drop),
      content: t(TEXTS.dropQuestion),
      okText: t(TEXTS.drop),
      okButtonProps: { danger: true },
      cancelText: t(COMMON.cancel),
      autoFocusButton: 'cancel',
      onOk: () => mutate(undefined),
    });
  return (
    <div className="stack tight">
      <div className="row">
        {!isAttached && (
          <Upload beforeUpload={attach} showUploadList={false} disabled={isPending}>
            <Button icon={<UploadOutlined />} loading={isPending && variables !== undefined}>
              {t(TEXTS.attach)}
            </Button>
          </Upload>
        )}
        <Button
          icon={<ReloadOutlined />}
          disabled={isPending}
          onClick={isAttached ? askToDrop : () => mutate(undefined)}
        >
          {t(isAttached ? TEXTS.drop : TEXTS.again)}
        </Button>
      </div>
      {!isAttached && <p className="muted">{t(TEXTS.attachHelp)}</p>}
      {error && (
        <Typography.Text type="danger" role="alert">
          {errorMessageOf(error)}
        </Typography.Text>
      )}
    </div>
  );
}
