import type { CourtFacts, Exhibit } from '#generated/types';
import { trustFingerprint } from '#proof';
import { PAGES } from '#rules/pages';
import type { Uses } from '../../services';
import { describeProof, evidenceFiles, loadProofs, manifestOf, nameOf, type SealedRow } from '../evidence';
import type { Issued } from '../judicial';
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

/** An exhibit as the bundle's documents know it. */
export interface Listed extends Exhibit {
  number: number;
  row: SealedRow;
  facts: CourtFacts;
  issued: Issued[];
  /** Where it stands among the volumes, once they are made. */
  pages: string;
}

export const documentsIn = (issued: Issued[]) =>
  new Map(issued.map(({ path, document }) => [path, document]));
