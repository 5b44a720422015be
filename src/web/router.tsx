import { createBrowserRouter, type RouteObject } from 'react-router';
import { loadChunk } from './api/chunks';
import { ROUTER_BASE } from './host';
import { PageLoading } from './layouts/PageLoading';
import { PublicLayout } from './layouts/PublicLayout';
import { RootLayout } from './layouts/RootLayout';
import { RouteError } from './layouts/RouteError';
import { ROUTES, type AppRoute } from './routes';

const lazily = (load: AppRoute['load']) => async () => ({ Component: (await loadChunk(load)).default });

const routesWhere = (matches: (route: AppRoute) => boolean): RouteObject[] =>
  ROUTES.filter(matches).map(({ path, load }) => ({ path, lazy: lazily(load) }));

export const router = createBrowserRouter(
  [
    {
      Component: RootLayout,
      ErrorBoundary: RouteError,
      HydrateFallback: PageLoading,
      children: [
        { Component: PublicLayout, children: routesWhere((route) => route.isLight) },
        {
          lazy: lazily(() => import('./providers/Appearance')),
          children: [
            {
              Component: PublicLayout,
              children: routesWhere((route) => !route.isLight && !route.requiredAuth),
            },
            {
              lazy: lazily(() => import('./providers/RefineShell')),
              children: [
                {
                  lazy: lazily(() => import('./layouts/ConsoleLayout')),
                  children: routesWhere((route) => route.requiredAuth),
                },
              ],
            },
          ],
        },
      ],
    },
  ],
  { basename: ROUTER_BASE },
);
