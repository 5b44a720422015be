import type { Handlers } from '../../http/call';
import { periodic } from '../../jobs/job';
import type { Services } from '../../services';
import { removeExpiredAttachments, uploadPicture } from './attachments';

export {
  attachmentData,
  discardAttachment,
  mediaTypeOfAttachment,
  readAttachments,
  releaseAttachments,
  storeAttachment,
  storePicture,
  takeAttachments,
  uploadPicture,
  type AttachmentServices,
  keepAttachments,
  uploadDocument,
} from './attachments';

export const attachmentHandlers = (services: Services) =>
  ({ uploadPicture: (call) => uploadPicture(services, call) }) satisfies Partial<Handlers>;

export const attachmentWorkers = (services: Services) => [
  periodic(
    { name: 'sweep-attachments', title: { zh: '清理过期附件', en: 'Remove expired attachments' } },
    600,
    () => removeExpiredAttachments(services),
  ),
];
