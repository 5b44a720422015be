// What the pages and the certificate both say about evidence, so that they cannot drift apart.
import type { Device, EvidenceType, Method, Outcome, PageKind } from '#generated/types';
import { KINDS } from './evidence-kinds';
import { fill, type Text } from './text';
import { NOBODY_VOUCHES } from './vouching-texts';

export const TYPE_TEXTS = Object.fromEntries(
  Object.entries(KINDS).map(([type, { label }]): [string, Text] => [type, label]),
) as Record<EvidenceType, Text>;

export const DEVICE_TEXTS: Record<Device, Text> = {
  desktop: { zh: '桌面浏览器', en: 'Desktop browser' },
  phone: { zh: '模拟的手机', en: 'Emulated phone' },
};

export const OUTCOME_TEXTS: Record<Outcome, Text> = {
  complete: { zh: '完整', en: 'Complete' },
  partial: { zh: '不完整', en: 'Partial' },
  failed: { zh: '失败', en: 'Failed' },
};

export const PAGE_TEXTS: Record<PageKind, Text> = {
  content: { zh: '正常内容', en: 'Content' },
  gone: { zh: '已删除或下架', en: 'Deleted or delisted' },
  signIn: { zh: '登录页', en: 'Sign-in wall' },
  challenge: { zh: '验证或限流页', en: 'Challenge' },
  paywall: { zh: '付费墙', en: 'Paywall' },
  appOnly: { zh: '仅限应用内查看', en: 'App only' },
  error: { zh: '错误页', en: 'Error page' },
};

const NOT_CONTENT = {
  zh: '保存的不是所要的网页内容。平台自动判定该页面为：{page}。',
  en: "What was preserved is not the page's content. The platform judged it automatically to be: {page}.",
};
const GONE = {
  zh: '保存的是网站关于内容已删除、已下架或不存在的提示，而不是原内容（平台自动判定）。',
  en: "What was preserved is the site's notice that the content is deleted, delisted or not there, and not that content (judged automatically).",
};

/** What a reader must be told, if the page was not its content. A later release may seal a kind that this one does not know. */
export function pageCaution(page = 'content'): Text | undefined {
  if (page === 'content') return undefined;
  return page === 'gone'
    ? GONE
    : fill(NOT_CONTENT, { page: new Map(Object.entries(PAGE_TEXTS)).get(page) ?? page });
}

export const METHOD_TEXTS: Record<Method, Text> = {
  browser: { zh: '平台的浏览器自动访问并记录', en: "Visited and recorded by the platform's browser" },
  bundledSample: {
    zh: '平台自带的示例页面，并非真实网站',
    en: "The platform's bundled sample page, not a real site",
  },
  upload: { zh: '由持有人上传', en: 'Uploaded by the holder' },
  signedInBrowser: {
    zh: '平台的浏览器借用持有人的登录状态，自动访问并记录',
    en: "Visited and recorded by the platform's browser, in a sign-in that the holder lent it",
  },
  remoteBrowser: {
    zh: '持有人远程操作平台的浏览器，由平台录制',
    en: "The holder drove the platform's browser, and the platform recorded it",
  },
  holderBrowser: {
    zh: '由持有人的设备提供：在其自己的浏览器中，用平台的扩展程序记录',
    en: "Supplied by the holder's device: recorded in their own browser, with the platform's extension",
  },
  guidedRecording: {
    zh: '由持有人的设备提供：按平台的指引录制手机屏幕后上传',
    en: "Supplied by the holder's device: a phone's screen, recorded as the platform guided, and uploaded",
  },
  recordedHere: {
    zh: '在持有人的设备上通过平台的页面录制',
    en: "Recorded on the holder's device, through the platform's page",
  },
  device: { zh: '由已绑定的设备签名并上传', en: 'Signed and sent by a bound device' },

  statedDigest: {
    zh: '由持有人申报摘要，平台未见过文件',
    en: 'A digest stated by the holder; the platform never saw the file',
  },
};

const OBSERVED: Method[] = ['browser', 'signedInBrowser', 'bundledSample', 'remoteBrowser'];

/** Whether the platform's own browser obtained it, so that the platform can state how. */
export const isObserved = ({ method }: { method: Method }) => OBSERVED.includes(method);

export const PROCESS_TITLE: Text = { zh: '取证过程及清洁性说明', en: 'Process statement (in Chinese)' };

const CAPTURE_LIMIT: Text = {
  zh: '记录的是平台的浏览器在当时收到的内容。不证明内容真实、由谁发布，也不证明其他访问者看到相同内容。',
  en: "This records what the platform's browser received at that time. It does not prove that the content is true, who published it, or that other visitors saw the same.",
};

/** What each way of obtaining evidence does not prove. */
export const METHOD_LIMIT_TEXTS: Record<Method, Text> = {
  browser: CAPTURE_LIMIT,
  bundledSample: CAPTURE_LIMIT,
  signedInBrowser: CAPTURE_LIMIT,
  remoteBrowser: CAPTURE_LIMIT,
  holderBrowser: {
    zh: '内容由持有人的设备提供。平台只证明其自收到之时起未被改动，以及平台自己核对的各项；不能排除网页在该设备上已被修改，也不证明内容真实或由谁发布。',
    en: "The holder's device supplied the content. The platform proves only that it is unchanged since it arrived, and what the platform checked itself. It cannot rule out that the page was altered on that device, and does not prove that the content is true or who published it.",
  },
  guidedRecording: {
    zh: '录像由持有人的设备提供。画面中如有平台的校验码，也只表明录像的完成不早于校验码发出、不晚于上传。不能证明应用或手机是真实的，也不能排除录像经过剪辑或合成。',
    en: "The holder's device supplied the recording. Any of the platform's codes in it show only that it was finished no earlier than they were issued, and no later than the upload. They cannot show that the app or the phone was genuine, or rule out editing.",
  },
  recordedHere: {
    zh: '证明这些内容自服务器收到之时起未被改动。平台无法分辨真实的摄像头、麦克风与虚拟设备；设备的时间和位置只是其自述。',
    en: "This proves that the content is unchanged since the server received it. The platform cannot tell a real camera or microphone from a virtual one, and the device's clock and position are only its claims.",
  },
  device: {
    zh: '证明该文件由持有此密钥的设备发来，且自那时起未被改动。不证明文件是何时、由什么设备录制的。',
    en: "This proves that the holder of the device's key sent the file, and that it is unchanged since. It does not prove when or by what it was recorded.",
  },

  upload: {
    zh: '仅证明该文件自保全之时起存在且未被改动。不证明其来源、作者、权属或此前的经历。',
    en: 'This proves only that the file has existed, unchanged, since it was preserved. It does not prove origin, authorship, ownership or anything before that.',
  },
  statedDigest: {
    zh: '仅证明该摘要自保全之时起已被申报，须与原文件比对才有意义。不证明来源、作者或权属。',
    en: 'This proves only that the digest had been stated by the time of preservation, and means something only beside the original file. It does not prove origin, authorship or ownership.',
  },
};

export const NAME_UNVERIFIED: Text = { zh: '名称未经实名核验', en: 'name not verified' };

const VOUCHED_BY = { zh: '独立作证方：{parties}', en: 'Vouched for independently by: {parties}' };

export const whoVouches = (parties: string[]): Text =>
  parties.length > 0 ? fill(VOUCHED_BY, { parties: parties.join(', ') }) : NOBODY_VOUCHES;
