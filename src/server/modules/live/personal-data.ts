import { eq } from 'drizzle-orm';
import type { PersonalData } from '../accounts';
import { describeDevice, devicesOf } from './devices/binding';
import { deviceFiles, devices, recordings } from './tables';

export const liveData: PersonalData = {
  collect: async ({ db }, caller) =>
    caller.role === 'enforcer'
      ? { 'devices.json': (await db.select().from(devices).where(devicesOf(caller))).map(describeDevice) }
      : {},

  async erase(tx, holderId) {
    for (const table of [recordings, devices, deviceFiles])
      await tx.delete(table).where(eq(table.accountId, holderId));
  },
};
