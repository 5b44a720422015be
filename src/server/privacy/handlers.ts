import { operations } from '#generated/operations';
import type { Handlers } from '../http/call';
import { FileReply } from '../http/file-reply';
import { localeOf } from '../http/language';
import { clearLoginCookies } from '../http/login-cookies';
import type { Services } from '../services';
import { DAY, fromNow } from '../time';
import { commitConfirmed, moveAccount, shortLink } from '../modules/accounts';
import { requireNoOpenOrders } from '../modules/judicial';
import { requireNothingRunning } from '../modules/records';
import { streamExport } from './personal-data';

export const privacyHandlers = (services: Services) =>
  ({
    async requestExport(call) {
      await commitConfirmed(services, call, () => Promise.resolve());
      return shortLink(services, call.caller, operations.downloadExport.path);
    },

    downloadExport: ({ caller, request }) =>
      new FileReply({
        name: 'yinzheng-export.zip',
        mediaType: 'application/zip',
        content: streamExport(services, caller, localeOf(request)),
      }),

    /** Nothing is removed yet, so that a closing by mistake, or by a thief, can be undone. */
    async closeAccount(call) {
      const eraseAt = fromNow(services.config.undoDays * DAY);
      await commitConfirmed(services, call, async (tx, account) => {
        await requireNothingRunning(tx, call.caller);
        await requireNoOpenOrders(tx, call.caller);
        await moveAccount(tx, account, 'close', eraseAt);
      });
      clearLoginCookies(call.reply);
      return { eraseAt: eraseAt.toISOString() };
    },
  }) satisfies Partial<Handlers>;
