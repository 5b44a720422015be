import { batches } from './batches/resource';
import { captures, shopCaptures, videoCaptures } from './captures';
import { evidence } from './evidence';
import { feedback } from './feedback';
import { rightsConfirmations } from './rights-confirmations';

export const resources = [
  evidence,
  captures,
  shopCaptures,
  videoCaptures,
  batches,
  rightsConfirmations,
  feedback,
];
