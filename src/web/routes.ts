// The pages that need no login. The others are declared by their resources.
import type { ComponentType } from 'react';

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
  '/website-show/home': home,
  '/website-show/service': () => import('./features/website/ServicesPage'),
  '/website-show/help-document': () => import('./features/website/HelpPage'),
  '/website-show/help-document/:id': article,
  '/website-show/news': () => import('./features/website/NewsPage'),
  '/website-show/news/:id': article,
  '/website-show/announcement': () => import('./features/website/AnnouncementsPage'),
  '/attestation-mobile/service/agreement': agreement,
  '/attestation-mobile/service/privacy': agreement,
  '/attestation-mobile/service/privacy-one': agreement,
  '/attestation-mobile/service/privacy-two': agreement,
  '/attestation-mobile/service/privacy-three': agreement,
  '/attestation-mobile/service/privacy-four': agreement,
};

const ANTD_PAGES: Record<string, PublicRoute['load']> = {
  '/login': () => import('./features/sign-in/LoginPage'),
  '/registry': () => import('./features/sign-in/RegistrationPage'),
  '/resetPassword': () => import('./features/sign-in/ResetPage'),
  '/bridge-login': () => import('./features/sign-in/ArrivalPage'),
  '/app/auth-login': () => import('./features/sign-in/QrApprovalPage'),
  '/website-show/lawyer': () => import('./features/website/lawyers/DirectoryPage'),
  '/website-show/lawyer/:id': () => import('./features/website/lawyers/LawyerPage'),
  '/website-show/case/:token': () => import('./features/website/lawyers/CasePage'),
  '/app/invoice': () => import('./features/invoices/PhoneInvoicesPage'),
  '/sceneForensics/appDownload': () => import('./features/on-site/InstallPage'),
  '/app/web': phoneForm,
  '/app/ecommerce': phoneForm,
  '/app/video': phoneForm,
  '/attestation-share/:id': share,
  '/attestation-mobile/:id': share,
  '/attestation-mobile/lilapp/:id': share,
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
  '/developers': () => import('./features/reference/ReferencePage'),
  '/website-show/query': () => import('./features/verification/QueryPage'),
  '/website-show/explorer': () => import('./features/verification/ExplorerPage'),
  '/exception': () => import('./features/errors/ExceptionPage'),
  '/*': () => import('./features/errors/NotFoundPage'),
};

export const PUBLIC_ROUTES: PublicRoute[] = Object.entries({ ...LIGHT_PAGES, ...ANTD_PAGES }).map(
  ([path, load]) => ({ path, load, isLight: path in LIGHT_PAGES }),
);
