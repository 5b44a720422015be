import type { Handlers } from '../../http/call';
import type { JobHandlers } from '../../jobs/registry';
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

export const attachmentJobs = (services: Services): JobHandlers => ({
  'sweep-attachments': { run: () => removeExpiredAttachments(services) },
});
