import type { Text } from '#rules/text';
import type { CaptureWarning } from '../shared/warnings';
import type { View } from './page-text';
import { valuesOf, type Readings, type Values } from './readings';

/** What became of a page that a product's page may link to. `notLinked`: no link to it was found. */
type LinkedState = 'preserved' | 'partial' | 'notReached' | 'notLinked';

/** Read from the page by the platform. It may be wrong, and is not itself evidence. */
export interface Extracted extends Values {
  /** The shop's own page. Set for every shop capture that showed a page, like `licence`. */
  shopPage?: LinkedState;
  /** The seller's business licence. */
  licence?: LinkedState;
}

export interface ShopLink {
  kind: 'shopPage' | 'licence';
  label: string;
  /** Missing where only a script opens it. */
  url?: string;
  /** A marketplace shows its own licence there. */
  inFooter: boolean;
}

export interface ShopFindings {
  links: ShopLink[];
  views: View[];
}

export interface LinkedPage {
  state: LinkedState;
  note?: Text;
  link?: { label: string; url?: string; inFooter: boolean };
  finalUrl?: string;
  httpStatus?: number;
  warnings?: CaptureWarning[];
  /** Each with the role that it had in its own capture. */
  files?: { name: string; role: string }[];
}

export interface Player {
  /** `blob:` where a script feeds it. */
  source: string;
  /** The address of its frame. */
  page: string;
  /** Missing if it is unknown or endless. */
  seconds?: number;
  isEndless: boolean;
  showsPicture: boolean;
  playsSound: boolean;
  isProtected: boolean;
}

/** One video or sound, for the report. */
export interface MediaRecord {
  url: string;
  /** `script`: the files that a script fed to a player. */
  kind: 'file' | 'hls' | 'dash' | 'script';
  /** `remuxed` is the site's own picture and sound, copied unchanged into a new container. */
  files: { name: string; made: 'original' | 'remuxed' | 'joined'; seconds?: number }[];
  segments?: number;
  decrypted?: boolean;
}

/** What the shop and media steps have found. */
export interface Derived {
  /** The values that were read, each with its source. */
  readings?: Readings;
  /** Of a shop: its links, and its text in each state and on each linked page. */
  shop?: ShopFindings;
  linked?: { shopPage: LinkedPage; licence: LinkedPage };
  players: Player[];
  /** Whether a player went on to another video when its first had ended. */
  playerMovedOn?: boolean;
  /** The file that the page's markup names as its video. */
  declaredVideo?: string;
  media: MediaRecord[];
  /** The addresses, as players hold them, of media that has been preserved whole or has a warning of its own. */
  handledMedia: Set<string>;
  /** Fetched apart from the page, so the page's guard has not counted them. */
  bytesFetched: number;
}

export const emptyDerived = (): Derived => ({
  players: [],
  media: [],
  handledMedia: new Set(),
  bytesFetched: 0,
});

export function extractedOf({ readings, linked }: Derived): Extracted | undefined {
  const followed = linked && { shopPage: linked.shopPage.state, licence: linked.licence.state };
  return readings && { ...valuesOf(readings), ...followed };
}
