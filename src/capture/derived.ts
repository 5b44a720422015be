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
  extracted?: Extracted;
  /** The addresses, as players hold them, of media that has been preserved whole or has a warning of its own. */
  handledMedia: Set<string>;
}

export const nothingDerived = (): Derived => ({ handledMedia: new Set() });

/** This part of the report. */
export const reportDerived = ({ extracted }: Derived) => ({ extracted });
