import type { Services } from '../../services';
import type { PersonalData } from '../accounts';
import { bindingHandlers, describeDevice, devicesOf } from './binding';
import { deviceFiles, devices } from './tables';
import { uploadHandlers } from './uploads';

export { forgetUnboundDevices } from './binding';

const deviceData: PersonalData = {
  collect: async ({ db }, caller) =>
    caller.role === 'enforcer'
      ? { 'devices.json': (await db.select().from(devices).where(devicesOf(caller))).map(describeDevice) }
      : {},

  deletes: [devices, deviceFiles],
};

export const devicesModule = {
  handlers: (services: Services) => ({
    ...bindingHandlers(services),
    ...uploadHandlers(services),
  }),
  personalData: [deviceData],
};
