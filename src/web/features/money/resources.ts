import { orders } from './orders';
import { ownedPlans, refunds, spendingLimits, statement, usage } from './tabs';

export const resources = [orders, ownedPlans, statement, usage, refunds, spendingLimits];
