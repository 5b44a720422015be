export { signCms } from './cms';
export { newBareKey, successorsOf, type NewKeys } from './generate';
export { importKey, isCurrent } from './import';
export { openKeyring, type Keyring, type SigningKey } from './keyring';
export { loadMasterKey } from './master-key';
export { keys, PURPOSES } from './tables';
export { issueCertificate } from './x509';
