// Every kind of evidence. To add one, add it to `EvidenceType` in openapi/evidence/schemas.yaml, and give it a row here.
import type { EvidenceType, Service, UploadType } from '#generated/types';
import type { Text } from './text';

interface Kind {
  label: Text;
  /** The route of a record's page. Its folder decides which list the menu marks. */
  page: `/${string}/:id`;
  /** The item of the price list that it is charged as. Kinds may share one. */
  priceItem: Service;
}

/** A kind that can be uploaded (`UploadType`) also says which media types it accepts. */
type Kinds = { [Type in EvidenceType]: Kind & (Type extends UploadType ? { accepts: RegExp } : unknown) };

export const KINDS = {
  web: { label: { zh: '网页', en: 'Web page' }, page: '/attestation/:id', priceItem: 'web' },
  shop: { label: { zh: '商品页', en: 'Shop page' }, page: '/attestation/:id', priceItem: 'shop' },
  video: { label: { zh: '视频页', en: 'Video page' }, page: '/attestation/:id', priceItem: 'video' },
  file: {
    label: { zh: '文件', en: 'File' },
    page: '/attestation/:id',
    priceItem: 'file',
    accepts: /./,
  },
  hash: { label: { zh: '摘要', en: 'Digest' }, page: '/attestation/:id', priceItem: 'hash' },
  process: {
    label: { zh: '过程录像', en: 'Browser recording' },
    page: '/onlineForensics/process/detail/:id',
    priceItem: 'process',
  },
  mobile: {
    label: { zh: '手机录屏', en: 'Phone recording' },
    page: '/onlineForensics/mobile/detail/:id',
    priceItem: 'mobile',
    accepts: /^(video|image)/,
  },
  photo: {
    label: { zh: '照片', en: 'Photo' },
    page: '/sceneForensics/attestation/:id',
    priceItem: 'photo',
    accepts: /^image/,
  },
  footage: {
    label: { zh: '现场视频', en: 'On-site video' },
    page: '/sceneForensics/video/files/:id',
    priceItem: 'footage',
    accepts: /^video/,
  },
  sound: {
    label: { zh: '录音', en: 'Sound' },
    page: '/sceneForensics/record/files/:id',
    priceItem: 'sound',
    // A sound may lie in a video's container.
    accepts: /^(audio|video)/,
  },
  screen: {
    label: { zh: '屏幕录像', en: 'Screen recording' },
    page: '/sceneForensics/screen/files/:id',
    priceItem: 'screen',
    accepts: /^video/,
  },
  recorder: {
    label: { zh: '执法记录', en: "Recorder's file" },
    page: '/onlineForensics/recorder/attestation/:id',
    priceItem: 'recorder',
  },
} as const satisfies Kinds;
