// Where the pages are, and how the server and the pages link to them.
import { operations } from '#generated/operations';
import type { JudicialService } from '#generated/types';
import type { OperationId, PathOf } from './contract';

/** Each page that is linked to from outside the file that declares it. */
export const PAGES = {
  // The website
  home: '/',
  homeAlias: '/website-show/home',
  services: '/website-show/service',
  query: '/website-show/query',
  explorer: '/website-show/explorer',
  lawyers: '/website-show/lawyer',
  lawyer: '/website-show/lawyer/:id',
  lawyerCase: '/website-show/case/:token',
  help: '/website-show/help-document',
  helpArticle: '/website-show/help-document/:id',
  news: '/website-show/news',
  newsArticle: '/website-show/news/:id',
  announcements: '/website-show/announcement',
  apiReference: '/developers',

  // Other public pages
  login: '/login',
  registration: '/registry',
  passwordReset: '/resetPassword',
  signInReturn: '/bridge-login',
  qrApproval: '/app/auth-login',
  share: '/attestation-share/:id',
  embeddedShare: '/attestation-mobile/lilapp/:id',
  install: '/sceneForensics/appDownload',
  phoneCapture: '/app/web',
  guidedPhone: '/app/guided/:token',
  exception: '/exception',

  // Cases
  cases: '/cases',
  case: '/cases/detail/:id',
  clients: '/clients',

  // Evidence
  workbench: '/browse',
  evidence: '/attestation/:id',
  newCapture: '/onlineForensics/web/add',
  newShopCapture: '/onlineForensics/ecommerce/add',
  newVideoCapture: '/onlineForensics/shortVideo/add',
  editCapture: '/onlineForensics/url/edit/:id',
  importLinks: '/onlineForensics/web/addExcel',
  batches: '/onlineForensics/batch',
  batch: '/onlineForensics/batch/:id',
  attestFiles: '/confirmWeigh/add',
  editRightsConfirmation: '/confirmWeigh/edit/:id',
  newRemoteBrowser: '/onlineForensics/process/add',
  remoteBrowser: '/onlineForensics/process/evidence/:proId/:baoquanNo',
  remotePhoneBrowser: '/onlineForensics/mobile/evidence/:proId/:baoquanNo',
  extension: '/onlineForensics/extension',
  guidedRecordings: '/onlineForensics/guided',
  newGuidedRecording: '/onlineForensics/guided/add',
  guidedRecording: '/onlineForensics/guided/detail/:id',
  photos: '/sceneForensics/photograph',
  monitors: '/siteMonitor',
  newMonitor: '/siteMonitor/add',
  monitor: '/siteMonitor/detail/:id',

  // Judicial services. Each service's own pages are in JUDICIAL_PAGES.
  judicialOrders: '/judicialEvidence',
  examination: '/appraisal-attestation/:id',
  bundles: '/judicialEvidence/bundle',
  newBundle: '/judicialEvidence/bundle/add',
  deskOrder: '/admin/desk/:id',

  // The account
  settings: '/accountSetting/basicSetting',
  faceCheck: '/accountSetting/basicSetting/aliRealName',
  messages: '/accountSetting/messageNotification',
  costCentre: '/accountSetting/costCenter',
  order: '/accountSetting/costCenter/rechargeOrderDetail',
  applyForInvoice: '/accountSetting/costCenter/applyInvoice',
  invoices: '/accountSetting/controlOverInvoices/invoice',
  invoice: '/accountSetting/controlOverInvoices/detail',

  // The operator
  adminOverview: '/admin',
  adminAccounts: '/admin/accounts',
  adminAudit: '/admin/audit',
  adminCases: '/admin/website/cases',
  adminDamage: '/admin/damage',
  adminEvidence: '/admin/evidence',
  adminFeedback: '/admin/feedback',
  adminHolidays: '/admin/holidays',
  adminIndependence: '/admin/independence',
  adminInvoices: '/admin/invoices',
  adminJobs: '/admin/jobs',
  adminRefunds: '/admin/refunds',
  adminTransfers: '/admin/transfers',
  adminTransfer: '/admin/transfers/:id',
  adminVerifications: '/admin/verifications',
} as const;

/** An application goes from `start` through `form` and `sign` to `success`. */
export const JUDICIAL_PAGES = {
  notarization: {
    list: '/judicialEvidence/notarization',
    start: '/judicialEvidence/notarization/add',
    form: '/judicialEvidence/notarization/apply',
    sign: '/judicialEvidence/notarization/applyInfo/:orderId?',
    success: '/judicialEvidence/notarization/success',
    show: '/judicialEvidence/notarization/detail/:id',
  },
  appraisal: {
    list: '/judicialEvidence/expertise',
    start: '/judicialEvidence/expertise/add',
    form: '/judicialEvidence/expertise/apply',
    sign: '/judicialEvidence/expertise/applyInfo/:orderId?',
    success: '/judicialEvidence/expertise/success',
    show: '/judicialEvidence/expertiseDetail/:id',
  },
  seal: {
    list: '/judicialEvidence/officialSeal',
    start: '/judicialEvidence/officialSeal/add',
    form: '/judicialEvidence/officialSeal/apply',
    sign: '/judicialEvidence/officialSeal/applyInfo/:orderId?',
    success: '/judicialEvidence/officialSeal/success',
    show: '/judicialEvidence/officialSeal/detail/:id',
  },
  // A purchase has no evidence to choose, so it starts at its form.
  purchase: {
    list: '/purchaseNotarization',
    start: '/purchaseNotarization/add',
    form: '/purchaseNotarization/add',
    sign: '/purchaseNotarization/applyInfo/:orderId?',
    success: '/purchaseNotarization/success',
    show: '/purchaseNotarization/detail/:id',
  },
} as const satisfies Record<JudicialService, object>;

/** The usual pages of a resource whose list is at `list`. */
export const pagesUnder = <List extends string>(list: List) =>
  ({ list, show: `${list}/detail/:id`, create: `${list}/add`, edit: `${list}/edit/:id` }) as const;

type ParameterOf<Path> = Path extends `${infer Head}/${infer Rest}`
  ? ParameterOf<Head> | ParameterOf<Rest>
  : Path extends `:${infer Name}?` | `:${infer Name}`
    ? Exclude<Name, `${string}?`>
    : never;

const fillPath = (path: string, slot: RegExp, values: object) =>
  path.replace(slot, (_slot, name: string) =>
    encodeURIComponent(String((values as Record<string, unknown>)[name])),
  );

/** A page's path with its parameters filled in. A missing parameter fails compilation. */
export const linkTo = <Path extends string>(page: Path, values: Record<ParameterOf<Path>, string | number>) =>
  fillPath(page, /:(\w+)\??/g, values);

/** The same for an operation of the API. */
export const apiPath = <Id extends OperationId>(operation: Id, values: PathOf<Id>) =>
  fillPath(operations[operation].path, /\{(\w+)\}/g, values);

/** Values that are undefined or empty are left out. */
export function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const search = new URLSearchParams();
  for (const [name, value = ''] of Object.entries(query)) if (value !== '') search.set(name, String(value));
  return [path, search.toString()].filter(Boolean).join('?');
}

export const judicialOrderLink = (order: { service: JudicialService; id: string }) =>
  linkTo(JUDICIAL_PAGES[order.service].show, order);

/** A path on this site. Browsers read `//host` and `/\host` as another site. */
export const SITE_PATH = /^\/(?![/\\])[^\s\p{Cc}]*$/u;
