// The parts of the kit that need no Refine. Public pages import only these.
export { BarChart } from './BarChart';
export { Code } from './Code';
export { Details } from './Details';
export { resolveFields } from './field';
export { LoadError } from './LoadError';
export { Page, useGoBack, useTitle } from './Page';
