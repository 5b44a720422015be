export { signCms } from './cms';
export { openKeyring, type Keyring, type SigningKey } from './keyring';
export { keys } from './tables';
export { randomSerial } from './x509';
