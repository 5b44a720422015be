import { Button, Input, Modal } from 'antd';
import { useState } from 'react';
import { MAX_TEXT_LENGTH, type RemoteState } from '#rules/remote-browser';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { REMOTE_TEXTS as TEXTS } from './texts';
import type { Send } from './use-remote';

export function PageDialog({
  dialog: { type, message, defaultValue },
  send,
}: {
  dialog: NonNullable<RemoteState['dialog']>;
  send: Send;
}) {
  const t = useText();
  // Until it is edited, the browser answers with its own default, which a text box might have changed.
  const [text, setText] = useState<string>();
  return (
    <Modal
      open
      maskClosable={false}
      title={t(TEXTS.pageSays)}
      okText={t(TEXTS.ok)}
      cancelText={t(COMMON.cancel)}
      cancelButtonProps={{ hidden: type === 'alert' }}
      onOk={() => send({ type: 'answer', accept: true, text })}
      onCancel={() => send({ type: 'answer', accept: false })}
    >
      <div className="stack tight">
        <p className="multiline">{type === 'beforeunload' ? t(TEXTS.leavePage) : message}</p>
        {type === 'prompt' && (
          <Input
            autoFocus
            aria-label={message}
            defaultValue={defaultValue}
            onFocus={({ target }) => target.select()}
            maxLength={MAX_TEXT_LENGTH}
            onChange={({ target }) => setText(target.value)}
          />
        )}
      </div>
    </Modal>
  );
}

export function Choices({ choices, send }: { choices: string[]; send: Send }) {
  const t = useText();
  return (
    <Modal open title={t(TEXTS.choose)} footer={null} onCancel={() => send({ type: 'choose', index: -1 })}>
      <div className="remote-choices">
        {choices.map((label, index) => (
          <Button key={index} block type="text" onClick={() => send({ type: 'choose', index })}>
            {label}
          </Button>
        ))}
      </div>
    </Modal>
  );
}
