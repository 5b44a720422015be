import type { Handlers } from '../../http/call';
import type { Services } from '../../services';
import { attachmentData, uploadPicture } from './attachments';
import { attachments } from './tables';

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
  personalData: [attachmentData],
  blobTables: [attachments],
};
