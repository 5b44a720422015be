// An empty blob that says whose store this is. Wrong settings would otherwise split the evidence between two stores.
import { Readable } from 'node:stream';
import type { Uses } from './services';
import { StartupError } from './startup-error';

const markerOf = ({ keyring }: Uses<'keyring'>) =>
  `marker-${keyring.vault.fingerprint('marker', 'store').slice(0, 32)}`;

export const markStore = (services: Uses<'blobs' | 'keyring'>) =>
  services.blobs.write(markerOf(services), Readable.from([]));

export async function requireOwnStore(services: Uses<'blobs' | 'keyring' | 'config'>) {
  const marker = markerOf(services);
  if ((await services.blobs.size(marker)) !== undefined) return;
  const { s3, dataDir } = services.config;
  const path = s3 ? `${s3.bucket}/${s3.prefix}${marker}` : `${dataDir}/blobs/ma/${marker}`;
  throw new StartupError(
    `This installation keeps its evidence in another store: ${path} is missing. Check --data and the YINZHENG_S3_ settings. If this is the right store, put an empty file there and run \`yinzheng audit\`.`,
  );
}
