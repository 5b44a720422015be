import {
  BoldOutlined,
  FontSizeOutlined,
  LinkOutlined,
  PictureOutlined,
  UnorderedListOutlined,
} from '@ant-design/icons';
import { Button, Input, Upload, type GetRef } from 'antd';
import { useRef } from 'react';
import { showError } from '../../../api/show-error';
import { upload } from '../../../api/upload';
import type { Control } from '../../../kit';
import { useText } from '../../../locales/locale';
import { ADMIN_TEXTS } from './texts';
const MARKS = [
  { label: ADMIN_TEXTS.bold, icon: <BoldOutlined />, wrap: (text: string) => `**${text}**` },
  { label: ADMIN_TEXTS.heading, icon: <FontSizeOutlined />, wrap: (text: string) => `\n## ${text}\n` },
  {
    label: ADMIN_TEXTS.list,
    icon: <UnorderedListOutlined />,
    wrap: (text: string) => `\n${text.replace(/^/gm, '- ')}\n`,
  },
  { label: ADMIN_TEXTS.link, icon: <LinkOutlined />, wrap: (text: string) => `[${text}](https://)` },
];

export const sendPicture = async (file: File) => (await upload('uploadSitePicture', {}, file)).picture;

export function RichTextInput({ id, value = '', onChange }: Control<string>) {
  const t = useText();
  const area = useRef<GetRef<typeof Input.TextArea>>(null);

  /** It reads the element, because the user may have typed on while a picture was uploading. */
  function replaceSelection(change: (selected: string) => string) {
    const element = area.current?.resizableTextArea?.textArea;
    if (!element) return;
    const { value: text, selectionStart: start, selectionEnd: end } = element;
    onChange?.(text.slice(0, start) + change(text.slice(start, end)) + text.slice(end));
    element.focus();
  }

  function insertPicture(file: File) {
    sendPicture(file).then(
      (path) => replaceSelection((selected) => `${selected}\n![](${path})\n`),
      showError,
    );
    return false;
  }

  return (
    <div>
      <div className="row tight">
        {MARKS.map(({ label, icon, wrap }) => (
          <Button
            key={label.en}
            type="text"
            icon={icon}
            title={t(label)}
            aria-label={t(label)}
            onClick={() => replaceSelection((selected) => wrap(selected || t(label)))}
          />
        ))}
        <Upload accept="image/*" showUploadList={false} beforeUpload={insertPicture}>
          <Button
            type="text"
            icon={<PictureOutlined />}
            title={t(ADMIN_TEXTS.picture)}
            aria-label={t(ADMIN_TEXTS.picture)}
          />
        </Upload>
      </div>
      <Input.TextArea
        id={id}
        ref={area}
        autoSize={{ minRows: 5, maxRows: 24 }}
        value={value}
        onChange={({ target }) => onChange?.(target.value)}
      />
    </div>
  );
}
