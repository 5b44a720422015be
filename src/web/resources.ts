import type { Resource } from './kit';

/**
 * Orders the entries of the menu groups that several features share.
 * A resource that is not named here comes after these, in its feature's own order.
 */
export const MENU_ORDER = [
  ...['desk', 'register', 'templates'],
  ...['evidence', 'caseFiles', 'caseClients'],
  ...['captures', 'shopCaptures', 'videoCaptures', 'batches', 'rightsConfirmations', 'monitors'],
  ...[
    'extension',
    'desktopRecordings',
    'guidedRecordings',
    'phoneRecordings',
    'photo',
    'footage',
    'sound',
    'screen',
  ],
  ...['judicialOrders', 'notarization', 'appraisal', 'seal', 'purchase', 'bundles'],
  ...['settings', 'messages', 'subAccounts', 'apiKeys', 'invitations'],
  ...['addresses', 'orders', 'ownedPlans', 'statement', 'usage', 'refunds', 'spendingLimits', 'invoices'],
  ...['overview', 'accounts', 'reviews', 'feedback', 'evidenceOpening', 'dictionary', 'platforms', 'offices'],
  'independence',
];

const features = import.meta.glob<Resource[]>('./features/*/resources.{ts,tsx}', {
  eager: true,
  import: 'resources',
});

const rankOf = ({ name }: Resource) =>
  MENU_ORDER.includes(name) ? MENU_ORDER.indexOf(name) : MENU_ORDER.length;

/** What every feature's `resources` file exports. Routes, the menu and Refine's resources all come from this. */
export const RESOURCES = Object.values(features)
  .flat()
  .sort((a, b) => rankOf(a) - rankOf(b));
