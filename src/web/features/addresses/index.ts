export { AddressInput } from './resources';
