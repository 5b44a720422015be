import { fill, type Text, type TextValues } from '#rules/text';
import { COPY, EFFORT } from './limits';
import { NOTES } from './notes';
import { problemOf } from './problems';
import type { Block, Copy, FileClaims, PageSource, Picture, SourceFile } from './types';

/** Control characters mean nothing to a reader, and a database refuses a zero. */
const CONTROLS = /(?![\t\n])\p{Cc}/gu;

/** Reads a file that lies within another. */
export type ReadFile = (file: SourceFile, draft: Draft) => Promise<FileClaims>;

/** A copy while it is written. It holds every format to the same limits, and notes what they cut off. */
export class Draft {
  private readonly blocks: Block[] = [];
  private readonly pictures: Picture[] = [];
  private readonly notes = new Map<string, Text>();
  private readonly drawUntil = performance.now() + EFFORT.drawingSeconds * 1000;
  private charactersLeft = COPY.characters;
  /** The names of the attachments that are being read, outermost first. */
  private readonly within: string[] = [];

  get depth(): number {
    return this.within.length;
  }

  /** Ask only when there is more to add: a refusal is noted. */
  takesBlock(): boolean {
    const hasRoom = this.charactersLeft > 0 && this.blocks.length < COPY.blocks;
    if (!hasRoom) this.noteOnWhole(NOTES.cut);
    return hasRoom;
  }

  /** Ask only when there is a picture to add: a refusal is noted. */
  takesPicture(): boolean {
    const hasRoom = this.pictures.length < COPY.pictures && performance.now() < this.drawUntil;
    if (!hasRoom) this.noteOnWhole(NOTES.pictureLimit);
    return hasRoom && this.takesBlock();
  }

  addText(kind: 'heading' | 'paragraph', text: string): void {
    if (text.trim() && this.takesBlock()) this.blocks.push({ kind, text: this.fit(text) });
  }

  /** Every row comes out as wide as the widest, without the empty columns at the end. */
  addTable(all: string[][]): void {
    const widest = all.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
    if (all.length > COPY.rows || widest > COPY.columns) this.note(NOTES.tableCut);
    const length = Math.min(widest, COPY.columns);
    const rows: string[][] = [];
    for (const row of all.slice(0, COPY.rows)) {
      if (!this.takesBlock()) break;
      rows.push(Array.from({ length }, (_, column) => this.fit(row[column] ?? '')));
      // Empty cells take room too.
      this.charactersLeft -= length;
    }
    if (rows.length > 0) this.blocks.push({ kind: 'table', rows });
  }

  addPicture(picture: Picture): void {
    this.blocks.push({ kind: 'picture', picture: this.pictures.push(picture) - 1 });
  }

  addPage(number: number, picture?: Picture, text?: string): void {
    this.blocks.push({
      kind: 'page',
      number,
      ...(picture && { picture: this.pictures.push(picture) - 1 }),
      ...(text && { text: this.fit(text) }),
    });
  }

  addWebPage(text: string, source?: PageSource): void {
    this.blocks.push({ kind: 'webPage', text: this.fit(text), ...(source && { source }) });
  }

  /** An attachment that cannot be read leaves only its name and its problem. */
  async addAttachment(name: string, bytes: number, read: () => Promise<void>): Promise<void> {
    const block: Block = { kind: 'attachment', text: this.fit(name), bytes };
    const [blocks, pictures] = [this.blocks.push(block), this.pictures.length];
    this.within.push(block.text);
    try {
      await read();
    } catch (error) {
      block.problem = problemOf(error);
      this.blocks.length = blocks;
      this.pictures.length = pictures;
    }
    this.within.pop();
  }

  note(text: Text, values: TextValues = {}): void {
    const [note, name] = [fill(text, values), this.within.at(-1)];
    this.noteOnWhole(name === undefined ? note : fill(NOTES.inAttachment, { name, note }));
  }

  finish(claims: FileClaims): Copy {
    const { blocks, pictures } = this;
    const given = Object.fromEntries(Object.entries(claims).filter(([, value]) => value));
    return { blocks, pictures, claims: given, notes: [...this.notes.values()] };
  }

  private noteOnWhole(note: Text): void {
    this.notes.set(note.en, note);
  }

  private fit(text: string): string {
    const kept = text.slice(0, Math.max(0, this.charactersLeft));
    if (kept.length < text.length) this.noteOnWhole(NOTES.cut);
    if (kept.includes('\ufffd')) this.note(NOTES.garbled);
    this.charactersLeft -= kept.length;
    return kept.replace(CONTROLS, '').replace(/\p{Cs}/gu, '\ufffd');
  }
}
