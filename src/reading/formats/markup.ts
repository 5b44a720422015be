// Turns HTML into blocks: a saved page, an e-mail's body, or a converted Word document.
import type { Draft } from '../draft';
import { NOTES } from '../notes';
import { piecesOf, type Piece } from './markup-pieces';
import { addPicture } from './picture';

/** The bytes of a picture that the file itself holds. */
type FindPicture = (source: string) => Uint8Array | Promise<Uint8Array> | undefined;

const DATA_URL = /^data:[^,]*;base64,/i;

async function addPictureAt(source: string, draft: Draft, find?: FindPicture) {
  try {
    const bytes = DATA_URL.test(source)
      ? Buffer.from(source.replace(DATA_URL, ''), 'base64')
      : await find?.(source);
    if (bytes) await addPicture(Buffer.from(bytes), draft);
    else draft.note(NOTES.pictureOutside);
  } catch {
    draft.note(NOTES.pictureLost);
  }
}

/** Runs no script, and loads nothing from outside the file. */
export async function addMarkup(html: string, draft: Draft, find?: FindPicture): Promise<void> {
  const { parseDocument } = await import('htmlparser2');
  await addPieces(piecesOf(parseDocument(html).children), draft, find);
}

export async function addPieces(pieces: Piece[], draft: Draft, find?: FindPicture): Promise<void> {
  for (const piece of pieces) {
    if (!draft.takesBlock()) return;
    if (piece.kind === 'picture') await addPictureAt(piece.source, draft, find);
    else if (piece.kind === 'table') draft.addTable(piece.rows);
    else draft.addText(piece.kind, piece.text);
  }
}
