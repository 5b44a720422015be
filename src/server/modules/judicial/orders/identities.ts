import type { Keyring } from '../../../keyring';
import type { JudicialRow } from '../tables';

export interface Identities {
  number: string;
  isPerson: boolean;
  representative?: string;
  agentIdcard?: string;
}

const contextOf = (id: string) => `judicial order ${id}`;

export const encryptIdentities = ({ vault }: Keyring, id: string, identities: Identities) =>
  vault.encrypt(JSON.stringify(identities), contextOf(id));

export const identitiesOf = ({ vault }: Keyring, { id, identities }: JudicialRow) =>
  JSON.parse(vault.decrypt(identities, contextOf(id)).toString()) as Identities;
