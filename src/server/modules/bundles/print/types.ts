// What passes between the server and the printing thread. Every `file` is a path in a scratch folder.
import type { CopyBlock, Mark } from '#generated/types';
import type { Text } from '#rules/text';

interface PartOf<Kind> {
  kind: Kind;
  /** Names the content for good, because the keys of its leaves are made from it. */
  id: string;
  label: Text;
  /** Of the web page that it shows. */
  address?: string;
}

export interface PicturePart extends PartOf<'picture'> {
  /** Of one picture, from top to bottom. */
  files: string[];
  /** `unknown` is told by its shape. */
  look: 'desktop' | 'phone' | 'scan' | 'photo' | 'unknown';
  /** Where a still is in its video, and which of the record's videos that is. */
  still?: { seconds: number; video: number };
  /** In place of the key that would be made. */
  key?: string;
}

export interface TextPart extends PartOf<'text'> {
  facts: [label: string, value: string | undefined][];
  smallPrint: string;
  /** A picture's id is the name of its file. */
  blocks: CopyBlock[];
}

/** One piece of an exhibit's content. */
export type Part = PicturePart | TextPart | (PartOf<'pdf'> & { file: string });

/** What a user chooses and marks as one page: a page of a PDF, or a picture that fits on one. Several may share a sheet. */
export interface Leaf {
  key: string;
  label: Text;
  address?: string;
  /** In points, at its natural size. */
  width: number;
  height: number;
  size: 'whole' | 'half' | 'phone';
  /** A JPEG, or with `index` a PDF. */
  file: string;
  index?: number;
  /** A page of a PDF or a scan, which lies on its side if it is wide. */
  isPaper?: boolean;
  isStill?: boolean;
  /** Blanks the picture on a certificate. */
  withoutJpeg?: boolean;
}

export interface MarkedLeaf extends Leaf {
  marks: Mark[];
  /** The party's words about a still. */
  note?: string;
  /** Its file holds something that the party keeps back, so nothing of the file itself may be copied. */
  isPrivate?: boolean;
}

/** A run of text on a page. Lengths are fractions of the page's width, and the angle is in degrees. */
export interface Words {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  angle: number;
}

/** The bytes that something adds to a PDF, by the name of each piece. Pages that share a piece pay for it once. */
export type Weight = Map<string, number>;

/** A leaf whose masks are burnt in. */
export interface ReadyLeaf extends MarkedLeaf {
  weight: Weight;
  /** Written invisibly over the picture of a PDF's page, so that its text can still be selected. */
  words?: Words[];
}

export interface Slot {
  leaf: ReadyLeaf;
  /** Of the exhibit that it belongs to. */
  number?: number;
  caption: string;
}

export interface VolumePage {
  title: string;
  address?: string;
  facts: string;
  /** Columns and rows. */
  grid: [number, number];
  /** Its leaves lie on their sides, with their tops to the left. */
  isTurned?: boolean;
  slots: Slot[];
  /** Each is a heading, and perhaps one under it. */
  bookmarks: string[][];
  /** As printed. */
  number?: number;
}

export interface TitlePage {
  name: string;
  subtitle: string;
  facts: [label: string, value: string | null | undefined][];
  smallPrint: string;
  link?: string;
  number: number;
}
