import { UploadOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Checkbox, Upload } from 'antd';
import { call } from '../../../api/client';
import { showError } from '../../../api/show-error';
import { upload } from '../../../api/upload';
import { useLoad } from '../../../api/use-load';
import { POLL_MS } from '../../../constants';
import { Loaded, refreshData, type Control } from '../../../kit';
import { useText } from '../../../locales/locale';
import { isRunning } from '../../evidence';
import { EvidencePicker, type Chosen } from '../EvidencePicker';
import { DESK_TEXTS } from './texts';

export function HandlersInput({ id, value, onChange }: Control<string[]>) {
  const t = useText();
  return (
    <Loaded query={useLoad('listColleagues', {})}>
      {({ list }) => (
        <div id={id}>
          <Checkbox.Group
            className="choices"
            {...{ value, onChange }}
            options={list.map((one) => ({
              value: one.id,
              label: t(DESK_TEXTS.load, { name: one.displayName, count: one.openOrders }),
            }))}
          />
        </div>
      )}
    </Loaded>
  );
}

/** The notary's own evidence. A file that is uploaded here is attested, and chosen once it is sealed. */
export function StepEvidenceInput({ id, value = [], onChange }: Control<Chosen[]>) {
  const t = useText();
  const { mutate, isPending } = useMutation({
    async mutationFn(files: File[]) {
      const fileIds: string[] = [];
      for (const file of files) fileIds.push((await upload('uploadFile', { name: file.name }, file)).id);
      const { list } = await call('attestFiles', { fileIds });
      for (const made of list) {
        while (isRunning(await call('getAttestation', { id: made.id }, { background: true })))
          await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
      return list;
    },
    onError: showError,
    onSettled: refreshData,
  });
  function take(file: File, files: File[]) {
    if (file === files[0]) mutate(files, { onSuccess: (list) => onChange?.([...value, ...list]) });
    return false;
  }
  return (
    <div className="stack tight">
      <Upload multiple accept="image/*,video/*,audio/*" showUploadList={false} beforeUpload={take}>
        <Button icon={<UploadOutlined />} loading={isPending}>
          {t(DESK_TEXTS.attest)}
        </Button>
      </Upload>
      <EvidencePicker {...{ id, value, onChange }} />
    </div>
  );
}
