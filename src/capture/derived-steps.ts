import type { Step } from './run';

/** Before the page is scrolled and drawn. */
export const EARLY_STEPS: Step[] = [];

/** After the page has been recorded, while it is still open and its requests are still being recorded. */
export const READING_STEPS: Step[] = [];

/** After the network record has ended, and before the review. */
export const FETCHING_STEPS: Step[] = [];
