// The pages of a PDF often share one list of all its pictures. Copied as it is, a page would bring those of the pages
// that were left out or masked. So each list is cut down to what its content names.
import {
  decodePDFRawStream,
  PDFArray,
  PDFDict,
  PDFName,
  PDFRawStream,
  PDFRef,
  PDFStream,
  type PDFContext,
  type PDFObject,
} from '@cantoo/pdf-lib';
import type { Weight } from './types';

const NAMED_KINDS = ['/XObject', '/Pattern', '/Shading', '/Font', '/ExtGState', '/Properties'];
/** Where programs keep their own copy of a drawing, and notes on who made it. */
const PRIVATE_KEYS = ['PieceInfo', 'Metadata', 'Alternates', 'AF'];
/** An object's number, and its line in the table of objects. */
const OBJECT_BYTES = 48;

export const entryOf = (dict: PDFDict | undefined, key: string) => dict?.lookup(PDFName.of(key));

export const dictOf = (object: PDFObject | undefined) =>
  object instanceof PDFStream ? object.dict : object instanceof PDFDict ? object : undefined;

export const itemsOf = (object: PDFObject | undefined) =>
  object instanceof PDFArray ? object.asArray().map((_, at) => object.lookup(at)) : [];

/** The decoded bytes of a stream, or of a list of them. */
export function contentOf(object: PDFObject | undefined): Buffer {
  if (object instanceof PDFRawStream) return Buffer.from(decodePDFRawStream(object).decode());
  return Buffer.concat(itemsOf(object).flatMap((item) => [contentOf(item), Buffer.from('\n')]));
}

const namesIn = (content: Buffer) =>
  [...content.toString('latin1').matchAll(/\/([^\0\t\n\f\r /[\]()<>{}%]*)/g)].map(([, name = '']) =>
    name.replace(/#([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))),
  );

export function usedResources(context: PDFContext, all: PDFDict | undefined, content: Buffer): PDFDict {
  const names = new Set(namesIn(content));
  const nameOf = (key: PDFName) => Buffer.from(key.asBytes()).toString('latin1');
  const forms = new Map(
    dictOf(entryOf(all, 'XObject'))
      ?.entries()
      .map(([key, value]) => [nameOf(key), context.lookup(value)]),
  );
  // A form without a list of its own uses this one. The loop also meets the names that it adds.
  for (const name of names) {
    const form = forms.get(name);
    const isForm = entryOf(dictOf(form), 'Subtype') === PDFName.of('Form');
    if (isForm && !entryOf(dictOf(form), 'Resources'))
      for (const inner of namesIn(contentOf(form))) names.add(inner);
  }
  const used = context.obj({});
  for (const [kind, value] of all?.entries() ?? []) {
    const named = NAMED_KINDS.includes(kind.asString()) && dictOf(context.lookup(value));
    const kept = named && named.entries().filter(([key]) => names.has(nameOf(key)));
    used.set(kind, kept ? PDFDict.fromMapWithContext(new Map(kept), context) : value);
  }
  return used;
}

const trimmed = new WeakSet<PDFDict>();

function trim(context: PDFContext, object: PDFObject, dict: PDFDict) {
  if (trimmed.has(dict)) return;
  if (['/Page', '/Pages', '/Catalog'].includes(String(entryOf(dict, 'Type'))))
    throw new Error('The page refers to the rest of its document');
  for (const key of PRIVATE_KEYS) dict.delete(PDFName.of(key));
  const own = dictOf(entryOf(dict, 'Resources'));
  if (own) {
    // A Type 3 font draws each glyph with a stream of its own.
    const streams = dictOf(entryOf(dict, 'CharProcs'))?.values() ?? [object];
    dict.set(PDFName.of('Resources'), usedResources(context, own, contentOf(context.obj(streams))));
  }
  trimmed.add(dict);
}

/** Trims the lists of everything that the object needs, and weighs what is left. `visit` sees each stream first. */
export function trimAndWeigh(
  context: PDFContext,
  root: PDFRef,
  prefix: string,
  visit?: (ref: PDFRef) => void,
) {
  const weight: Weight = new Map();
  function walk(object: PDFObject | undefined) {
    if (object instanceof PDFRef) {
      const name = `${prefix} ${object.tag}`;
      if (weight.has(name)) return;
      weight.set(name, 0);
      visit?.(object);
      const target = context.lookup(object);
      walk(target);
      weight.set(name, (target?.sizeInBytes() ?? 0) + OBJECT_BYTES);
    } else if (object instanceof PDFArray) object.asArray().forEach(walk);
    else {
      const dict = dictOf(object);
      if (object && dict) trim(context, object, dict);
      dict?.values().forEach(walk);
    }
  }
  walk(root);
  return weight;
}
