import { eq } from 'drizzle-orm';
import type { Services } from '../../services';
import type { PersonalData } from '../accounts';
import { bindingHandlers, describeDevice, devicesOf } from './binding';
import { deviceFiles, devices } from './tables';
import { uploadHandlers } from './uploads';

export { forgetUnboundDevices } from './binding';

export const deviceHandlers = (services: Services) => ({
  ...bindingHandlers(services),
  ...uploadHandlers(services),
});

export const deviceData: PersonalData = {
  collect: async ({ db }, caller) =>
    caller.role === 'enforcer'
      ? { 'devices.json': (await db.select().from(devices).where(devicesOf(caller))).map(describeDevice) }
      : {},

  async erase(tx, holderId) {
    for (const table of [devices, deviceFiles]) await tx.delete(table).where(eq(table.accountId, holderId));
  },
};
