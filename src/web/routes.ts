// The pages that need no login. The others are declared by their resources.
import type { ComponentType } from 'react';
import { PAGES } from '#rules/pages';

export interface PublicRoute {
  path: string;
  /** It loads no antd. */
  isLight: boolean;
  load: () => Promise<{ default: ComponentType }>;
}

const phoneForm = () => import('./features/on-site/PhoneFormPage');
const share = () => import('./features/sharing/SharePage');
const file = () => import('./features/sharing/FilePage');

const home = () => import('./features/website/home/HomePage');
const article = () => import('./features/website/ArticlePage');
const agreement = () => import('./features/website/AgreementPage');

const LIGHT_PAGES: Record<string, PublicRoute['load']> = {
  '/': home,
  [PAGES.homeAlias]: home,
  [PAGES.services]: () => import('./features/website/ServicesPage'),
  [PAGES.help]: () => import('./features/website/HelpPage'),
  [PAGES.helpArticle]: article,
  [PAGES.news]: () => import('./features/website/NewsPage'),
  [PAGES.newsArticle]: article,
  [PAGES.announcements]: () => import('./features/website/AnnouncementsPage'),
  '/attestation-mobile/service/agreement': agreement,
  '/attestation-mobile/service/privacy': agreement,
  '/attestation-mobile/service/privacy-one': agreement,
  '/attestation-mobile/service/privacy-two': agreement,
  '/attestation-mobile/service/privacy-three': agreement,
  '/attestation-mobile/service/privacy-four': agreement,
};

const ANTD_PAGES: Record<string, PublicRoute['load']> = {
  [PAGES.login]: () => import('./features/sign-in/LoginPage'),
  [PAGES.registration]: () => import('./features/sign-in/RegistrationPage'),
  [PAGES.passwordReset]: () => import('./features/sign-in/ResetPage'),
  [PAGES.signInReturn]: () => import('./features/sign-in/SignInReturnPage'),
  [PAGES.qrApproval]: () => import('./features/sign-in/QrApprovalPage'),
  [PAGES.lawyers]: () => import('./features/website/lawyers/DirectoryPage'),
  [PAGES.lawyer]: () => import('./features/website/lawyers/LawyerPage'),
  [PAGES.lawyerCase]: () => import('./features/website/lawyers/CasePage'),
  '/app/invoice': () => import('./features/invoices/PhoneInvoicesPage'),
  [PAGES.install]: () => import('./features/on-site/InstallPage'),
  [PAGES.phoneCapture]: phoneForm,
  [PAGES.guidedPhone]: () => import('./features/guided/PhonePage'),
  '/app/ecommerce': phoneForm,
  '/app/video': phoneForm,
  [PAGES.share]: share,
  '/attestation-mobile/:id': share,
  [PAGES.embeddedShare]: share,
  '/attestation-mobile/preview/info': share,
  '/att-mobile-hash/:id': share,
  '/att-mobile-scene/:id': share,
  '/mobile/attestation/:attestationId/:token': share,
  '/onlineForensics/recorder/attestation-share/:id': share,
  '/sceneForensics/attestation-share/:id': share,
  '/sceneForensics/attestation-mobile': share,
  '/sceneForensics/attestation-mobile/preview/info': share,
  '/mobile/preview/:fileUrl/:type/:baoquan': file,
  '/mobile/previewProgress/*': file,
  [PAGES.apiReference]: () => import('./features/reference/ReferencePage'),
  [PAGES.query]: () => import('./features/verification/QueryPage'),
  [PAGES.explorer]: () => import('./features/verification/ExplorerPage'),
  [PAGES.exception]: () => import('./features/errors/ExceptionPage'),
  '/*': () => import('./features/errors/NotFoundPage'),
};

export const PUBLIC_ROUTES: PublicRoute[] = Object.entries({ ...LIGHT_PAGES, ...ANTD_PAGES }).map(
  ([path, load]) => ({ path, load, isLight: path in LIGHT_PAGES }),
);
