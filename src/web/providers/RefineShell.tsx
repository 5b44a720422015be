import {
  Refine,
  type AccessControlProvider,
  type I18nProvider,
  type NotificationProvider,
} from '@refinedev/core';
import routerProvider from '@refinedev/react-router';
import { Outlet } from 'react-router';
import { operations } from '#generated/operations';
import type { OperationId } from '#rules/contract';
import { pickLocale, type Text } from '#rules/text';
import { queryClient } from '../api/session';
import { toast } from '../api/show-error';
import { toRefineResource } from '../kit';
import { locale, translate } from '../locales/locale';
import { RESOURCES } from '../resources';
import { authProvider, currentAccount, mayCall } from './auth';
import { dataProvider } from './data';

/** An action is an operation id. */
const accessControlProvider: AccessControlProvider = {
  can: async ({ action }) => ({
    can: Object.hasOwn(operations, action) && mayCall(await currentAccount(), action as OperationId),
  }),
  options: { queryOptions: { staleTime: Infinity } },
};

const refineResources = RESOURCES.map(toRefineResource);

/** Refine asks for a resource's name under this key. Its other texts never show. */
const REFINE_TEXTS = new Map<string, Text>(RESOURCES.map(({ name, title }) => [`${name}.${name}`, title]));

const i18nProvider: I18nProvider = {
  translate(key, options: unknown, fallback) {
    const text = REFINE_TEXTS.get(key);
    return text ? translate(text) : (fallback ?? (typeof options === 'string' ? options : key));
  },
  changeLocale: (tag) => locale.set(pickLocale([tag])),
  getLocale: locale.get,
};

/** Only successes come this way. A failure is shown in place, or by `showError` as its `showType` asks. */
const notificationProvider: NotificationProvider = {
  open: ({ type, message }) => type === 'success' && toast('success', message),
  close: () => undefined,
};

export function RefineShell() {
  return (
    <Refine
      {...{
        routerProvider,
        dataProvider,
        authProvider,
        accessControlProvider,
        notificationProvider,
        i18nProvider,
      }}
      resources={refineResources}
      options={{
        disableTelemetry: true,
        disableServerSideValidation: true,
        reactQuery: { clientConfig: queryClient },
      }}
    >
      <Outlet />
    </Refine>
  );
}
