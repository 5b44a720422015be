import {
  batches,
  captures,
  evidence,
  feedback,
  rightsConfirmations,
  shopCaptures,
  videoCaptures,
} from './features/evidence';
import type { Resource } from './kit';

/** In the menu's order. */
export const RESOURCES: Resource[] = [
  evidence,
  captures,
  shopCaptures,
  videoCaptures,
  batches,
  rightsConfirmations,
  feedback,
];
