export { VERIFICATION_PAGES } from './applications';
export { IdentityCard } from './IdentityCard';
