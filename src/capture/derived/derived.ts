import { valuesOf, type Readings } from './readings';
import type { MediaRecord, Player } from '../media/types';
import type { LinkedPage } from '../shop/capture-linked';
import type { ShopLink } from '../shop/in-page-links';

/** What became of a page that a product's page may link to. `notLinked`: no link to it was found. */
export type LinkedState = 'preserved' | 'partial' | 'notReached' | 'notLinked';

/** Read from the page by the platform. It is a reading, never the evidence itself. */
export interface Extracted {
  /** A site's id from `rules/sites`, or else the host name. */
  platform?: string;
  title?: string;
  /** As a decimal, or a range such as `59.00-89.00`. */
  price?: string;
  /** An ISO 4217 code. */
  currency?: string;
  seller?: string;
  productId?: string;
  author?: string;
  caption?: string;
  /** The shop's own page. Set for every shop capture that showed a page, like `licence`. */
  shopPage?: LinkedState;
  /** The seller's business licence. */
  licence?: LinkedState;
}

/** What the shop and media steps have found. */
export interface Derived {
  /** The values that were read, each with its source. */
  readings?: Readings;
  shopLinks?: ShopLink[];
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

export const nothingDerived = (): Derived => ({
  players: [],
  media: [],
  handledMedia: new Set(),
  bytesFetched: 0,
});

export function extractedOf({ readings, linked }: Derived): Extracted | undefined {
  const followed = linked && { shopPage: linked.shopPage.state, licence: linked.licence.state };
  return readings && { ...valuesOf(readings), ...followed };
}

/** This part of the report. */
export const reportDerived = (derived: Derived) => ({
  extracted: extractedOf(derived),
  linked: derived.linked,
});
