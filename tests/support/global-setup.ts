import { ensureBuild } from '../../scripts/lib/setup.js';

// Packages hold the built verify.html, and the end-to-end tests run the built product.
export const setup = () => ensureBuild();
