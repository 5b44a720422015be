import type { ControlKind } from '#rules/capture-actions';

export interface Found {
  kind: ControlKind;
  element: Element;
  /** It is only worth a try, so nothing is missing if it opens nothing. */
  isGuess?: boolean;
  /** Only its place in the markup speaks for it, and neither its role nor its words. */
  isUndeclared?: boolean;
  /** Nothing says what it does, so it is pressed only once the page can send nothing any more. */
  isUnknown?: boolean;
  /** A tab that is open already. */
  isOpen?: boolean;
  /** It is used again for as long as it brings something new. */
  repeats?: boolean;
  /** It is a link, whose page is captured by itself. */
  url?: string;
  /** Tells it from others with the same label, also after the page has made it anew. */
  context?: string;
}
