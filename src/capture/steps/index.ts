import { derivedFile } from '../derived/file';
import { findMedia, playMedia, playThrough, preserveMedia } from '../media/steps';
import { readPost } from '../post/read-post';
import type { Step } from '../run';
import { followLinks } from '../shop/follow-links';
import { readShop } from '../shop/read-shop';
import { archive } from './archive';
import { areas } from './areas';
import { cleanliness } from './cleanliness';
import { dom } from './dom';
import { download } from './download';
import { navigate } from './navigate';
import { overlays } from './overlays';
import { withholdPasswords } from './passwords';
import { print } from './print';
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
  playMedia,
  scroll,
  screenshot,
  areas,
  overlays,
  dom,
  text,
  readShop,
  readPost,
  findMedia,
  print,
  playThrough,
  responses,
  download,
  preserveMedia,
  followLinks,
  derivedFile,
  review,
  withholdPasswords,
  archive,
];
