import { CloseOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Space } from 'antd';
import { truncate } from '#rules/format';
import type { RemoteState } from '#rules/remote-browser';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { REMOTE_TEXTS as TEXTS } from './texts';
import type { Send } from './use-remote';

/** Plain buttons, because ARIA allows a tab list none for opening and closing. */
export function TabStrip({ tabs, current, send }: Pick<RemoteState, 'tabs' | 'current'> & { send: Send }) {
  const t = useText();
  return (
    <div className="row">
      {tabs.map(({ id, title, url }) => {
        const name = truncate(title || (url === 'about:blank' ? t(TEXTS.newTab) : url), 18);
        const color = id === current ? 'primary' : 'default';
        return (
          <Space.Compact key={id}>
            <Button
              color={color}
              variant="filled"
              translate="no"
              aria-current={id === current}
              onClick={() => send({ type: 'showTab', tab: id })}
            >
              {name}
            </Button>
            <Button
              color={color}
              variant="filled"
              translate="no"
              icon={<CloseOutlined />}
              aria-label={`${t(COMMON.close)} ${name}`}
              onClick={() => send({ type: 'closeTab', tab: id })}
            />
          </Space.Compact>
        );
      })}
      <Button
        type="text"
        icon={<PlusOutlined />}
        aria-label={t(TEXTS.newTab)}
        onClick={() => send({ type: 'openTab' })}
      />
    </div>
  );
}
