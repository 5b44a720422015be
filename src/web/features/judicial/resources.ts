import { desk, officeRegister } from './desk/desk';
import { holidays, offices } from './desk/offices';
import { matterTemplates } from './desk/templates';
import { allOrders, judicialServices } from './orders';

export const resources = [
  desk,
  officeRegister,
  matterTemplates,
  allOrders,
  ...judicialServices,
  offices,
  holidays,
];
