import type { ComponentType } from 'react';

export interface AppRoute {
  path: string;
  /** Only these routes load Refine. */
  requiredAuth: boolean;
  load: () => Promise<{ default: ComponentType }>;
}

const PUBLIC_PAGES: Record<string, AppRoute['load']> = {
  '/': () => import('./features/sign-in/StartPage'),
  '/login': () => import('./features/sign-in/LoginPage'),
  '/registry': () => import('./features/sign-in/RegistrationPage'),
  '/resetPassword': () => import('./features/sign-in/ResetPage'),
  '/bridge-login': () => import('./features/sign-in/ArrivalPage'),
  '/app/auth-login': () => import('./features/sign-in/QrApprovalPage'),
  '/attestation-mobile/service/agreement': () => import('./features/sign-in/AgreementPage'),
  '/attestation-mobile/service/privacy': () => import('./features/sign-in/AgreementPage'),
  '/developers': () => import('./features/reference/ReferencePage'),
  '/website-show/query': () => import('./features/verification/QueryPage'),
  '/website-show/explorer': () => import('./features/verification/ExplorerPage'),
  '/exception': () => import('./features/errors/ExceptionPage'),
  '/*': () => import('./features/errors/NotFoundPage'),
};

/** The kit makes each of these pages from whichever resource names its path. */
const RESOURCE_PATHS = [
  '/browse',
  '/attestation/:id',
  '/onlineForensics/url',
  '/onlineForensics/url/edit/:id',
  '/onlineForensics/web/add',
  '/onlineForensics/web/addExcel',
  '/onlineForensics/ecommerce',
  '/onlineForensics/ecommerce/add',
  '/onlineForensics/ecommerce/addExcel',
  '/onlineForensics/shortVideo',
  '/onlineForensics/shortVideo/add',
  '/onlineForensics/shortVideo/addExcel',
  '/onlineForensics/batch',
  '/onlineForensics/batch/:id',
  '/confirmWeigh',
  '/confirmWeigh/add',
  '/confirmWeigh/hash',
  '/confirmWeigh/edit/:id',

  '/accountSetting/basicSetting',
  '/accountSetting/basicSetting/realName',
  '/accountSetting/basicSetting/aliRealName',
  '/accountSetting/basicSetting/enterprise',
  '/accountSetting/basicSetting/logins',
  '/accountSetting/basicSetting/userDocument',
  '/accountSetting/messageNotification',
  '/accountSetting/childAdmin',
  '/accountSetting/childAdmin/add',
  '/accountSetting/childAdmin/detail/:id',
  '/accountSetting/keyManagement',
  '/accountSetting/keyManagement/add',
  '/accountSetting/keyManagement/webhooks',
  '/accountSetting/keyManagement/webhooks/add',
  '/accountSetting/keyManagement/webhooks/detail/:id',
  '/accountSetting/keyManagement/webhooks/edit/:id',
  '/accountSetting/InviteFriends',
  '/accountSetting/addressAdmin',
  '/accountSetting/addressAdmin/add',
  '/accountSetting/addressAdmin/detail/:id',
  '/accountSetting/addressAdmin/edit/:id',

  '/admin',
  '/admin/accounts',
  '/admin/accounts/add',
  '/admin/accounts/detail/:id',
  '/admin/verifications',
  '/admin/verifications/:id',
  '/admin/feedback',
  '/admin/evidence',
  '/admin/platforms',
  '/admin/platforms/add',
  '/admin/platforms/detail/:id',
  '/admin/platforms/edit/:id',
  '/admin/jobs',
  '/admin/audit',
  '/config-upload',
];

export const ROUTES: AppRoute[] = [
  ...Object.entries(PUBLIC_PAGES).map(([path, load]) => ({ path, requiredAuth: false, load })),
  ...RESOURCE_PATHS.map((path) => ({ path, requiredAuth: true, load: () => import('./ResourcePage') })),
];
