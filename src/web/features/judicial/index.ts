export { bundles } from './bundles/resource';
export { desk, officeRegister } from './desk/desk';
export { holidays, offices } from './desk/offices';
export { matterTemplates } from './desk/templates';
export { allOrders, judicialServices } from './orders';
