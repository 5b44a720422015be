export { addresses, AddressInput } from './resource';
