export { signCms } from './cms';
export { openKeyring, type Keyring, type SigningKey } from './keyring';
export { keys } from './tables';
export { randomSerial, issueCertificate } from './x509';
