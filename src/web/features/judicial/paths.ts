import type { JudicialOrder, JudicialService } from '#generated/types';
import { NOTARIZATIONS_PATH } from '../../constants';

export const FOLDERS: Record<JudicialService, string> = {
  notarization: NOTARIZATIONS_PATH,
  appraisal: '/judicialEvidence/expertise',
  seal: '/judicialEvidence/officialSeal',
  purchase: '/purchaseNotarization',
};

export const EXAMINATION_PATH = '/appraisal-attestation';

/** A purchase has no evidence to choose, so its form comes first. */
export const formPathOf = (service: JudicialService) =>
  `${FOLDERS[service]}/${service === 'purchase' ? 'add' : 'apply'}`;

export const signingPathOf = ({ service, id }: Pick<JudicialOrder, 'service' | 'id'>) =>
  `${FOLDERS[service]}/applyInfo/${id}`;
