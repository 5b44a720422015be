import { EARLY_STEPS, FETCHING_STEPS, READING_STEPS } from '../derived-steps';
import type { Step } from '../run';
import { archive } from './archive';
import { cleanliness } from './cleanliness';
import { dom } from './dom';
import { download } from './download';
import { navigate } from './navigate';
import { responses } from './responses';
import { review } from './review';
import { screenshot } from './screenshot';
import { scroll } from './scroll';
import { settle } from './settle';
import { text } from './text';

export const STEPS: readonly Step[] = [
  cleanliness,
  navigate,
  settle,
  ...EARLY_STEPS,
  scroll,
  screenshot,
  dom,
  text,
  ...READING_STEPS,
  responses,
  download,
  ...FETCHING_STEPS,
  review,
  archive,
];
