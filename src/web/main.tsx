import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router/dom';
import { handOverLink } from './api/hand-over';
import { keepTabCookieWhileOpen, queryClient } from './api/session';
import { IS_IN_WECHAT } from './device';
import { router } from './router';
import './styles.css';
import './layouts/layouts.css';
import './kit/kit.css';

/** Plain icon buttons, such as "Move up", are meant to be pressed in quick succession. */
const SINGLE_CLICK_TARGETS = '.ant-btn:not(.ant-btn-variant-text), .ant-dropdown-menu-item';

/**
 * Ignores the second click of a double click. By then the first may have finished, and another button may
 * be in its place: Stop where Record was, or Done over a key that is shown only once.
 */
function ignoreSecondClick(event: MouseEvent) {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest(SINGLE_CLICK_TARGETS))
    return;
  event.preventDefault();
  event.stopPropagation();
}

const root = document.getElementById('root');
if (!root) throw new Error('The page has no element with the id "root"');

keepTabCookieWhileOpen();
addEventListener('click', ignoreSecondClick, { capture: true });
if (IS_IN_WECHAT) addEventListener('click', handOverLink);

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
    </QueryClientProvider>
  </StrictMode>,
);
