import type { ComponentType } from 'react';

export interface AppRoute {
  path: string;
  requiredAuth: boolean;
  /** Only these and the routes that need a login load Refine. */
  usesRefine?: boolean;
  load: () => Promise<{ default: ComponentType }>;
}

/** The kit makes the page from whichever resource names this path. */
const resourcePage = () => import('./ResourcePage');

export const ROUTES: AppRoute[] = [
  { path: '/', requiredAuth: false, load: () => import('./features/accounts/StartPage') },
  {
    path: '/login',
    requiredAuth: false,
    usesRefine: true,
    load: () => import('./features/accounts/LoginPage'),
  },
  {
    path: '/website-show/query',
    requiredAuth: false,
    load: () => import('./features/verification/QueryPage'),
  },
  {
    path: '/website-show/explorer',
    requiredAuth: false,
    load: () => import('./features/verification/ExplorerPage'),
  },
  { path: '/exception', requiredAuth: false, load: () => import('./features/errors/ExceptionPage') },
  { path: '/*', requiredAuth: false, load: () => import('./features/errors/NotFoundPage') },

  { path: '/browse', requiredAuth: true, load: resourcePage },
  { path: '/attestation/:id', requiredAuth: true, load: resourcePage },
  { path: '/onlineForensics/url', requiredAuth: true, load: resourcePage },
  { path: '/onlineForensics/url/edit/:id', requiredAuth: true, load: resourcePage },
  { path: '/onlineForensics/web/add', requiredAuth: true, load: resourcePage },
  { path: '/onlineForensics/web/addExcel', requiredAuth: true, load: resourcePage },
  { path: '/onlineForensics/ecommerce', requiredAuth: true, load: resourcePage },
  { path: '/onlineForensics/ecommerce/add', requiredAuth: true, load: resourcePage },
  { path: '/onlineForensics/ecommerce/addExcel', requiredAuth: true, load: resourcePage },
  { path: '/onlineForensics/shortVideo', requiredAuth: true, load: resourcePage },
  { path: '/onlineForensics/shortVideo/add', requiredAuth: true, load: resourcePage },
  { path: '/onlineForensics/shortVideo/addExcel', requiredAuth: true, load: resourcePage },
  { path: '/onlineForensics/batch', requiredAuth: true, load: resourcePage },
  { path: '/onlineForensics/batch/:id', requiredAuth: true, load: resourcePage },
  { path: '/confirmWeigh', requiredAuth: true, load: resourcePage },
  { path: '/confirmWeigh/add', requiredAuth: true, load: resourcePage },
  { path: '/confirmWeigh/hash', requiredAuth: true, load: resourcePage },
  { path: '/confirmWeigh/edit/:id', requiredAuth: true, load: resourcePage },

  { path: '/admin/feedback', requiredAuth: true, load: resourcePage },
];
