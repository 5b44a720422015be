import { randomBytes } from 'node:crypto';
import { base32crockford } from '@scure/base';
import { and, eq, gt, isNull, lt } from 'drizzle-orm';
import type { Recorder } from '#generated/types';
import { readCrockford } from '#rules/format';
import type { Db } from '../../db/database';
import type { Caller, Handlers } from '../../http/call';
import { invalidAt } from '../../http/errors';
import { anyContains, orderOf, pageOfRows } from '../../http/paging';
import { countAttempt } from '../../http/rate-limit';
import { deleteRow, fieldsOf, findRow } from '../../http/rows';
import type { Uses } from '../../services';
import { fromNow, MINUTE } from '../../time';
import { tidyName } from '../accounts';
import { devices, type DeviceRow } from './tables';
import { checkSigned, fingerprintOf } from './signatures';

const CODE_MS = 15 * MINUTE;
const LOOK_UPS = { attempts: 20, windowMs: 15 * MINUTE };
const NO_DEVICE = {
  zh: '绑定码不正确或已过期，请在设备上重新获取。',
  en: 'That code is wrong or has expired. Get a new one on the device.',
};

export const describeDevice = (row: DeviceRow): Recorder => ({
  ...fieldsOf(row, 'id', 'name', 'boundAt', 'lastUsedAt'),
  fingerprint: fingerprintOf(row.publicKey),
});

export const devicesOf = ({ holder }: Caller, id?: string) =>
  and(eq(devices.accountId, holder.id), id ? eq(devices.id, id) : undefined);

export const forgetUnboundDevices = (db: Db) =>
  db.delete(devices).where(and(isNull(devices.accountId), lt(devices.codeExpiresAt, new Date())));

export function bindingHandlers(services: Uses<'db' | 'config'>) {
  const { db } = services;

  async function withCode({ platformId, user }: Caller, typed: string) {
    await countAttempt(db, { key: `binding ${user.id}`, ...LOOK_UPS });
    return and(
      eq(devices.platformId, platformId),
      eq(devices.code, readCrockford(typed)),
      gt(devices.codeExpiresAt, new Date()),
    );
  }
  function found([device]: DeviceRow[]) {
    if (!device) throw invalidAt('bindingCode', NO_DEVICE);
    return describeDevice(device);
  }

  return {
    async registerDevice({ platformId, query }) {
      await checkSigned(db, { ...query, action: 'register', platform: platformId });
      const offered = {
        name: tidyName(query.name),
        code: base32crockford.encode(randomBytes(5)),
        codeExpiresAt: fromNow(CODE_MS),
      };
      const [unbound] = await db
        .insert(devices)
        .values({ platformId, publicKey: query.key, ...offered })
        .onConflictDoUpdate({
          target: [devices.platformId, devices.publicKey],
          set: offered,
          setWhere: isNull(devices.accountId),
        })
        .returning();
      return {
        fingerprint: fingerprintOf(query.key),
        ...(unbound && {
          bindingCode: offered.code.replace(/.{4}/, '$&-'),
          expiresAt: offered.codeExpiresAt.toISOString(),
        }),
      };
    },

    findDevice: async ({ caller, query }) =>
      found(
        await db
          .select()
          .from(devices)
          .where(await withCode(caller, query.bindingCode)),
      ),

    async bindDevice({ caller, body, commit }) {
      const which = await withCode(caller, body.bindingCode);
      const binding = { accountId: caller.holder.id, boundAt: new Date(), code: null, codeExpiresAt: null };
      return commit(async (tx) => found(await tx.update(devices).set(binding).where(which).returning()));
    },

    async listDevices({ caller, query }) {
      const where = and(devicesOf(caller), anyContains(query.q, devices.name));
      const { rows, total } = await pageOfRows(services, devices, query, {
        where,
        order: orderOf({}, devices.boundAt, devices.id),
      });
      return { list: rows.map(describeDevice), total };
    },

    getDevice: async ({ caller, path }) =>
      describeDevice(await findRow(db, devices, devicesOf(caller, path.id))),

    unbindDevice: ({ caller, body, commit }) =>
      commit((tx) => deleteRow(tx, devices, devicesOf(caller, body.id))),
  } satisfies Partial<Handlers>;
}
