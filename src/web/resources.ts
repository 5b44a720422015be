import { captures, evidence, rightsConfirmations } from './features/evidence';
import type { Resource } from './kit';

/** In the menu's order. */
export const RESOURCES: Resource[] = [evidence, captures, rightsConfirmations];
