import type { RouteObject } from 'react-router';
import { routesOf } from './kit';
import { ConsoleLayout } from './layouts/ConsoleLayout';
import { RefineShell } from './providers/RefineShell';
import { RESOURCES } from './resources';

/** Every page that needs a login. Only this part of the application loads Refine. */
export const consoleRoute: RouteObject = {
  id: 'console',
  Component: RefineShell,
  children: [{ Component: ConsoleLayout, children: RESOURCES.flatMap(routesOf) }],
};
