import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router/dom';
import { keepTabCookieWhileOpen, queryClient } from './api/session';
import { ignoreSecondClick } from './kit/double-clicks';
import { router } from './router';
import './styles.css';
import './layouts/layouts.css';
import './kit/kit.css';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no element with the id "root"');

keepTabCookieWhileOpen();
addEventListener('click', ignoreSecondClick, { capture: true });

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
    </QueryClientProvider>
  </StrictMode>,
);
