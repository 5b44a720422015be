import {
  ArrowLeftOutlined,
  ArrowRightOutlined,
  CameraOutlined,
  CloseOutlined,
  LoadingOutlined,
  PlusOutlined,
  ReloadOutlined,
} from '@ant-design/icons';
import { Button, Input, Popover, Space } from 'antd';
import { useState } from 'react';
import { truncate } from '#rules/format';
import { MAX_TEXT_LENGTH, type RemoteState } from '#rules/remote-browser';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { REMOTE_TEXTS as TEXTS } from './texts';
import type { Send } from './use-remote';

/** Plain buttons, because ARIA allows a tab list none for opening and closing. */
function TabStrip({ tabs, current, send }: Pick<RemoteState, 'tabs' | 'current'> & { send: Send }) {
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

interface Props {
  state: RemoteState;
  send: Send;
}

function AddressBar({ url, send }: { url: string; send: Send }) {
  const t = useText();
  const [typed, setTyped] = useState<string>();
  function go() {
    send({ type: 'navigate', url: typed ?? url });
    setTyped(undefined);
  }
  return (
    <Input
      className="address-bar"
      aria-label={t(TEXTS.address)}
      placeholder={t(TEXTS.address)}
      spellCheck={false}
      maxLength={MAX_TEXT_LENGTH}
      value={typed ?? (url === 'about:blank' ? '' : url)}
      onChange={({ target }) => setTyped(target.value)}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyped(undefined)}
      onPressEnter={({ nativeEvent }) => nativeEvent.isComposing || go()}
    />
  );
}

function ScreenshotButton({ send }: Pick<Props, 'send'>) {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  function take(note: string) {
    send({ type: 'screenshot', note });
    setOpen(false);
  }
  const form = (
    <Input.Search
      autoFocus
      maxLength={200}
      aria-label={t(TEXTS.note)}
      placeholder={t(TEXTS.note)}
      enterButton={t(TEXTS.ok)}
      onSearch={take}
    />
  );
  return (
    <Popover trigger="click" open={isOpen} onOpenChange={setOpen} content={form} destroyOnHidden>
      <Button icon={<CameraOutlined />}>{t(TEXTS.screenshot)}</Button>
    </Popover>
  );
}

export function Toolbar({
  state: { tabs, current, isLoading },
  send,
  onKeyboard,
}: Props & { onKeyboard: () => void }) {
  const t = useText();
  const icons = {
    back: <ArrowLeftOutlined />,
    forward: <ArrowRightOutlined />,
    reload: isLoading ? <LoadingOutlined /> : <ReloadOutlined />,
  };
  return (
    <>
      <TabStrip tabs={tabs} current={current} send={send} />
      <div className="row">
        {(['back', 'forward', 'reload'] as const).map((type) => (
          <Button
            key={type}
            type="text"
            icon={icons[type]}
            aria-label={t(TEXTS[type])}
            onClick={() => send({ type })}
          />
        ))}
        <AddressBar key={current} url={tabs.find(({ id }) => id === current)?.url ?? ''} send={send} />
        <Button className="touch-only" onClick={onKeyboard}>
          {t(TEXTS.keyboard)}
        </Button>
        <ScreenshotButton send={send} />
      </div>
    </>
  );
}
