import sharp from 'sharp';
import { readDocument } from '#reading';

const read = (content, name = 'file') =>
  readDocument({ name, mediaType: 'application/octet-stream', content: Buffer.from(content) });

/** The copy, with all its text and its notes in English. */
export async function copyOf(content, name) {
  const { copy, problem } = await read(await content, name);
  if (problem) throw new Error(problem.en);
  return {
    ...copy,
    text: copy.blocks
      .map(({ text = '', rows }) => rows?.map((cells) => cells.join('\t')).join('\n') ?? text)
      .join('\n'),
    noted: copy.notes.map(({ en }) => en).join('\n'),
  };
}

export const problemOf = async (content, name) => (await read(await content, name)).problem?.en;

/** The strongest colour at a point. */
export async function colourAt({ content }, left, top) {
  const pixel = [...(await sharp(content).extract({ left, top, width: 1, height: 1 }).raw().toBuffer())];
  return ['red', 'green', 'blue'][pixel.indexOf(Math.max(...pixel))];
}
