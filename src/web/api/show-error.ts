import type { useAppProps } from 'antd/es/app/context';
import { PAGES, withQuery } from '#rules/pages';
import { LOGIN_EXPIRED_CODE, SHOW_TYPE } from '#rules/wire';
import { NOTICE_SECONDS } from '../constants';
import { translate } from '../locales/locale';
import { createStore } from '../store';
import { ERROR_TEXTS, RequestError } from './request-error';
import { endLogin } from './session';

const READ_PER_SECOND = 12;

interface UiHandles extends Pick<useAppProps, 'message' | 'notification'> {
  navigate: (to: string) => void;
  currentPath: () => string;
}

/** Set by `Appearance`, so that code outside components can show themed messages and navigate. */
export const uiHandles = createStore<UiHandles | undefined>(undefined);

/** A notice stays for the standard time, or as long as it takes to read. */
export function toast(type: 'success' | 'warning' | 'error', content: string) {
  const duration = Math.max(NOTICE_SECONDS, content.length / READ_PER_SECOND);
  uiHandles.get()?.message.open({ type, content, key: content, duration });
}

export const messageOf = (error: unknown) =>
  (error instanceof Error && error.message) || translate(ERROR_TEXTS.unknown);

/** For a control that stands alone, where the field's name would only be noise. */
export const errorMessageOf = (error: unknown) =>
  (error instanceof RequestError && error.fieldErrors.map(({ message }) => message).join(' ')) ||
  messageOf(error);

export const loginPathFrom = (path: string) => withQuery(PAGES.login, { to: path });

/** Set during work that cannot be repeated, such as a recording, so that an ended login does not leave the page. */
export const postponeLoginRedirect = createStore(false);

/** Applies to every request, whoever handles its other errors. */
export function leaveIfLoginEnded(error: unknown) {
  if (!(error instanceof RequestError) || !error.endsLogin || postponeLoginRedirect.get()) return;
  endLogin();
  if (error.code !== LOGIN_EXPIRED_CODE) toast('error', translate(ERROR_TEXTS.loginExpired));
  const path = uiHandles.get()?.currentPath() ?? '';
  if (!path.startsWith(PAGES.login)) uiHandles.get()?.navigate(loginPathFrom(path));
}

/** The central handler, for failed actions. Loaders show their errors in place instead. */
export function showError(error: unknown) {
  const message = messageOf(error);
  if (!(error instanceof RequestError)) return toast('error', message);
  if (error.endsLogin) return;
  switch (error.showType) {
    case SHOW_TYPE.silent:
      return;
    case SHOW_TYPE.warning:
      return toast('warning', message);
    case SHOW_TYPE.notification:
      return uiHandles
        .get()
        ?.notification.error({ message: error.code, description: message, duration: 0, key: error.code });
    case SHOW_TYPE.redirect:
      return uiHandles
        .get()
        ?.navigate(withQuery(PAGES.exception, { errorCode: error.code, errorMessage: message }));
    default:
      return toast('error', message);
  }
}
