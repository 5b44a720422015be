// The server's modules, from the bottom up. Each may import only those before it, which ESLint reads from here.
import type { BlobTable } from '../blobs';
import type { Handlers } from '../http/call';
import type { JobHandlers } from '../jobs/registry';
import type { Services } from '../services';
import { pacingModule } from './pacing';
import { platformsModule } from './platforms';
import { accountsModule, type PersonalData, type ResetHook } from './accounts';
import { notificationsModule } from './notifications';
import { attachmentsModule } from './attachments';
import { moneyModule } from './money';
import { invoicesModule } from './invoices';
import { identityModule } from './identity';
import { addressesModule } from './addresses';
import { logModule } from './log';
import { keysModule } from './keys';
import { independenceModule } from './independence';
import { casesModule } from './cases';
import { evidenceModule } from './evidence';
import { readingModule } from './reading';
import { deliveryModule } from './delivery';
import { uploadsModule } from './uploads';
import { capturesModule } from './captures';
import { importsModule } from './imports';
import { holderBrowserModule } from './holder-browser';
import { recordsModule } from './records';
import { remoteBrowserModule } from './remote-browser';
import { onSiteModule } from './on-site';
import { guidedModule } from './guided';
import { devicesModule } from './devices';
import { judicialModule } from './judicial';
import { bundlesModule } from './bundles';
import { monitoringModule } from './monitoring';
import { selectionsModule } from './selections';
import { caseworkModule } from './casework';
import { websiteModule } from './website';
import { operationsModule } from './operations';

interface ServerModule {
  handlers?(services: Services & ResetHook): Partial<Handlers>;
  jobs?(services: Services): JobHandlers;
  /** Empty only if the module keeps nothing of an account's. */
  personalData: PersonalData[];
  blobTables?: BlobTable[];
}

const LISTED = [
  pacingModule,
  platformsModule,
  accountsModule,
  notificationsModule,
  attachmentsModule,
  moneyModule,
  invoicesModule,
  identityModule,
  addressesModule,
  logModule,
  keysModule,
  independenceModule,
  casesModule,
  evidenceModule,
  readingModule,
  deliveryModule,
  uploadsModule,
  capturesModule,
  importsModule,
  holderBrowserModule,
  recordsModule,
  remoteBrowserModule,
  onSiteModule,
  guidedModule,
  devicesModule,
  judicialModule,
  bundlesModule,
  monitoringModule,
  selectionsModule,
  caseworkModule,
  websiteModule,
  operationsModule,
] as const satisfies ServerModule[];

export const MODULES: readonly ServerModule[] = LISTED;

export const BLOB_TABLES = MODULES.flatMap(({ blobTables = [] }) => blobTables);

type Merged<Modules> = Modules extends readonly [infer First, ...infer Rest]
  ? (First extends { handlers(services: never): infer Own } ? Own : unknown) & Merged<Rest>
  : unknown;

/** Its type names each operation that has a handler, so that `app.ts` fails to compile if one has none. */
export const moduleHandlers = (services: Services & ResetHook) =>
  Object.assign({}, ...MODULES.map((module) => module.handlers?.(services))) as Merged<typeof LISTED>;
