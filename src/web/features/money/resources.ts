import { orders } from './orders';
import { ownedPackages, refunds, spendingLimits, statement, usage } from './tabs';

export const resources = [orders, ownedPackages, statement, usage, refunds, spendingLimits];
