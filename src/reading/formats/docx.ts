import type { Text } from '#rules/text';
import { claimOf } from '../claims';
import type { Draft } from '../draft';
import { NOTES } from '../notes';
import type { FileClaims } from '../types';
import { addMarkup } from './markup';

const BODY = /(document\d*|footnotes|endnotes)\.xml$/i;

/** What the library leaves out or changes: in which parts to look for it, and how it shows there. */
const DIFFERENCES: [part: RegExp, sign: RegExp, note: Text][] = [
  [BODY, /<w:(ins|del|moveFrom|moveTo)\s/, NOTES.tracked],
  [/comments\.xml$/i, /<w:comment\s/, NOTES.comments],
  [/(header|footer)\d*\.xml$/i, /<w:(t|drawing|pict)[\s>]/, NOTES.headers],
  [/(document\d*|styles)\.xml$/i, /<w:numId w:val="[1-9]/, NOTES.numbering],
  [BODY, /<w:(vanish|d?strike)(\s+w:val="(1|true|on)")?\s*\/>/, NOTES.struck],
  [BODY, /<(w:object|w:altChunk|m:oMath|c:chart|dgm:relIds)[\s>]/, NOTES.embedded],
];

const STYLE_MAP = [
  "p[style-name='Title'] => h1:fresh",
  // The library counts every list from 1, which would give a contract's clauses the wrong numbers.
  ...[1, 2, 3, 4, 5].map((level) => `p:ordered-list(${level}) => ul > li:fresh`),
];

async function claimsOf(xml = ''): Promise<FileClaims> {
  const { DomUtils, parseDocument } = await import('htmlparser2');
  const properties = parseDocument(xml, { xmlMode: true });
  const valueOf = (tag: string) => DomUtils.textContent(DomUtils.getElementsByTagName(tag, properties));
  const time = valueOf('dcterms:created')
    .replace('T', ' ')
    .replace(/(\.\d+)?Z$/, ' +00:00');
  return { author: claimOf([valueOf('dc:creator')]), time: claimOf([time]) };
}

/** `parts` is the document's XML, by name. */
export async function readDocx(bytes: Buffer, parts: Map<string, string>, draft: Draft): Promise<FileClaims> {
  const { default: mammoth } = await import('mammoth');
  const pictures: (() => Promise<Uint8Array>)[] = [];
  const convertImage = mammoth.images.imgElement((image) =>
    Promise.resolve({ src: String(pictures.push(() => image.readAsBuffer()) - 1) }),
  );
  const { value: html } = await mammoth.convertToHtml(
    { buffer: bytes },
    { convertImage, styleMap: STYLE_MAP, includeEmbeddedStyleMap: false, externalFileAccess: false },
  );
  draft.note(NOTES.layout);
  for (const [part, sign, note] of DIFFERENCES)
    if ([...parts].some(([name, xml]) => part.test(name) && sign.test(xml))) draft.note(note);
  // A footnote ends with an arrow that links back to its place.
  const body = html.replace(/<a href="#(foot|end)note-ref-\d+">↑<\/a>/g, '');
  await addMarkup(body, draft, (source) => pictures[Number(source)]?.());
  return claimsOf(parts.get('docProps/core.xml'));
}
