import type { Keyring } from '../../../keyring';
import type { JudicialRow } from '../tables';

export interface Party {
  number: string;
  isPerson: boolean;
  representative?: string;
}

/** The applicant, and those who act for them. */
export interface Identities extends Party {
  agentIdcard?: string;
  /** The account that applied in a client's name. */
  firm?: Party;
}

const contextOf = (id: string) => `judicial order ${id}`;

export const encryptIdentities = ({ vault }: Keyring, id: string, identities: Identities) =>
  vault.encrypt(JSON.stringify(identities), contextOf(id));

export const identitiesOf = ({ vault }: Keyring, { id, identities }: JudicialRow) =>
  JSON.parse(vault.decrypt(identities, contextOf(id)).toString()) as Identities;
