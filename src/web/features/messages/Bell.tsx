import './messages.css';
import { BellOutlined } from '@ant-design/icons';
import { Badge, Button, Popover } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { Link } from 'react-router';
import type { Message } from '#generated/types';
import { formatInstant } from '#rules/format';
import { PAGES } from '#rules/pages';
import { call } from '../../api/client';
import { showError } from '../../api/show-error';
import { useLoad } from '../../api/use-load';
import { refreshData } from '../../kit';
import { Loaded } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { refreshAccount } from '../../providers/auth';
import { MESSAGE_TEXTS as TEXTS } from './texts';

/** Opening the link marks the message as read. */
export function MessageText({ message: { id, text, path = PAGES.messages, isRead } }: { message: Message }) {
  const t = useText();
  const markRead = () =>
    isRead || void call('markMessagesRead', { id }, { background: true }).then(refreshData, showError);
  return (
    <Link to={path} className={isRead ? 'message' : 'message unread'} onClick={markRead}>
      {t(text)}
    </Link>
  );
}

const POLL_EVERY_MS = 20_000;

function Latest({ onChoose }: { onChoose: () => void }) {
  const t = useText();
  return (
    <div className="latest-messages stack tight" onClick={onChoose}>
      <Loaded query={useLoad('listLatestMessages', {})}>
        {({ list }) =>
          list.length === 0
            ? t(TEXTS.none)
            : list.map((message) => (
                <div key={message.id}>
                  <MessageText message={message} />
                  <small className="muted">{formatInstant(message.createdAt)}</small>
                </div>
              ))
        }
      </Loaded>
      <Link to={PAGES.messages}>{t(TEXTS.all)}</Link>
    </div>
  );
}

export function Bell() {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const count = useLoad('countUnreadMessages', {}, POLL_EVERY_MS).data?.count;
  // Reloads the account, since a new message may announce its verification.
  const seen = useRef(count);
  useEffect(() => {
    if (count !== undefined && count > (seen.current ?? count)) void refreshAccount();
    seen.current = count;
  }, [count]);

  return (
    <Popover
      trigger="click"
      placement="bottom"
      destroyOnHidden
      open={isOpen}
      onOpenChange={setOpen}
      content={<Latest onChoose={() => setOpen(false)} />}
    >
      <Button
        type="text"
        aria-label={t(TEXTS.bell, { count: count ?? 0 })}
        icon={
          <Badge count={count} size="small" offset={[2, -2]}>
            <BellOutlined />
          </Badge>
        }
      />
    </Popover>
  );
}
