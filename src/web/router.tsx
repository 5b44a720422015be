import { createBrowserRouter, matchRoutes, type RouteObject } from 'react-router';
import { loadChunk } from './api/chunks';
import { ROUTER_BASE } from './host';
import { PublicLayout } from './layouts/PublicLayout';
import { PageLoading, RootLayout, RouteError } from './layouts/RootLayout';
import { PUBLIC_ROUTES, type PublicRoute } from './routes';

const lazily = (load: PublicRoute['load']) => async () => ({ Component: (await loadChunk(load)).default });

const publicPages = (isLight: boolean): RouteObject => ({
  Component: PublicLayout,
  children: PUBLIC_ROUTES.filter((route) => route.isLight === isLight).map(({ path, load }) => ({
    path,
    lazy: lazily(load),
  })),
});

export const router = createBrowserRouter(
  [
    {
      Component: RootLayout,
      ErrorBoundary: RouteError,
      HydrateFallback: PageLoading,
      children: [
        publicPages(true),
        { id: 'antd', lazy: lazily(() => import('./providers/Appearance')), children: [publicPages(false)] },
      ],
    },
  ],
  {
    basename: ROUTER_BASE,
    // The resources know their own routes, and are loaded the first time that a path is no public page's.
    async patchRoutesOnNavigation({ path, patch }) {
      if (matchRoutes(PUBLIC_ROUTES, path, ROUTER_BASE)?.[0]?.route.path !== '/*') return;
      patch('antd', [(await loadChunk(() => import('./console'))).consoleRoute]);
    },
  },
);
