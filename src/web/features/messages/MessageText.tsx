import { Link } from 'react-router';
import type { Message } from '#generated/types';
import { PAGES } from '#rules/pages';
import { call } from '../../api/client';
import { showError } from '../../api/show-error';
import { refreshData } from '../../kit';
import { useText } from '../../locales/locale';
import './messages.css';

/** Following it marks it read. */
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
