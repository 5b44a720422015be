import { documents } from './documents';
import { invitations } from './invitations';
import { logins, settings } from './settings';
import { subAccounts } from './sub-accounts';

export const resources = [settings, logins, documents, subAccounts, invitations];
