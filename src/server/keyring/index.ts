export { signCms } from './cms';
export { newBareKey, successorsOf, type NewKeys } from './generate';
export { importKey, isCurrent } from './import';
export { loadMasterKey, openKeyring, type Keyring, type SigningKey } from './keyring';
export { keys, PURPOSES } from './tables';
export { issueCertificate } from './x509';
