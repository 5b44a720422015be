import { DeleteOutlined, EditOutlined } from '@ant-design/icons';
import { Button, Popconfirm } from 'antd';
import type { NotedStill } from '#generated/types';
import { exactTime } from '#rules/exhibits';
import { formatInstant } from '#rules/format';
import { COMMON } from '../../../../locales/common';
import { useText } from '../../../../locales/locale';
import { STILL_TEXTS as TEXTS } from './texts';

interface Props {
  still: NotedStill;
  mayChange: boolean;
  /** While a note is being written, which beginning another would lose. */
  isBusy: boolean;
  onShow: () => void;
  onEdit: () => void;
  onRemove: () => void;
}

export function StillRow({ still, mayChange, isBusy, onShow, onEdit, onRemove }: Props) {
  const t = useText();
  const time = exactTime(still.seconds);
  return (
    <li>
      <Button type="link" size="small" aria-label={t(TEXTS.goTo, { time })} onClick={onShow}>
        {time}
      </Button>
      <div>
        <p>{still.note}</p>
        <small className="muted">{`${still.actorName} · ${formatInstant(still.notedAt)}`}</small>
      </div>
      {mayChange && (
        <>
          <Button
            type="text"
            icon={<EditOutlined />}
            aria-label={t(TEXTS.edit, { time })}
            disabled={isBusy}
            onClick={onEdit}
          />
          <Popconfirm
            title={t(TEXTS.removeQuestion)}
            okText={t(COMMON.delete)}
            okButtonProps={{ danger: true }}
            onConfirm={onRemove}
          >
            <Button type="text" icon={<DeleteOutlined />} aria-label={t(TEXTS.remove, { time })} />
          </Popconfirm>
        </>
      )}
    </li>
  );
}
