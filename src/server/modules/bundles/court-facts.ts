import type { CourtFacts } from '#generated/types';
import { trustFingerprint } from '#proof';
import { PAGES } from '#rules/pages';
import type { Uses } from '../../services';
import { describeProof, evidenceFiles, loadProofs, manifestOf, nameOf, type SealedRow } from '../evidence';

import { ownTrust } from '../log';
import { getPlatform, publicLink } from '../platforms';

export async function courtFactsOf(
  services: Uses<'db' | 'keyring' | 'config'>,
  row: SealedRow,
): Promise<CourtFacts> {
  const { db } = services;
  const { id, no, holderName, sealedAt } = row;
  return {
    ...{ no, holderName, name: nameOf(row), sealedAt: sealedAt.toISOString() },
    platform: manifestOf(row).platform.name,
    files: await evidenceFiles(db, id),
    proof: describeProof(row, await loadProofs(db, row)),
    trustFingerprint: trustFingerprint(await ownTrust(services)),
    queryUrl: publicLink(await getPlatform(db, row.platformId), PAGES.query, { no }),
  };
}
