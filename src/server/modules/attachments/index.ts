import type { Handlers } from '../../http/call';
import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { removeExpiredAttachments, uploadPicture, attachmentData } from './attachments';

export {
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

export const attachmentsModule = {
  handlers: (services: Services) =>
    ({ uploadPicture: (call) => uploadPicture(services, call) }) satisfies Partial<Handlers>,
  jobs: (services: Services): JobHandlers => ({
    'sweep-attachments': { run: () => removeExpiredAttachments(services) },
  }),
  personalData: [attachmentData],
};
