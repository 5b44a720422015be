import { PDFDocument, PDFHexString, PDFName, PDFString } from '@cantoo/pdf-lib';
import { SignPdf } from '@signpdf/signpdf';
import { DEFAULT_BYTE_RANGE_PLACEHOLDER, Signer, SUBFILTER_ETSI_CADES_DETACHED } from '@signpdf/utils';
import { OID } from '#proof';
import { signCms, type SigningKey } from '../keyring';

/** Beside the certificates, which are never longer than their PEM. */
const SIGNATURE_ROOM = 2048;
const STAMP = { size: 92, inset: 34 };
const PRINTED = 4;
/** Signatures exist, and the file may only be appended to. */
const SIGNED_FLAGS = 3;

export type PdfKey = Omit<SigningKey, 'id'>;

class KeySigner extends Signer {
  constructor(private readonly key: PdfKey) {
    super();
  }

  override sign(content: Buffer) {
    return Promise.resolve(
      Buffer.from(signCms(this.key, { type: OID.data, content, enclose: false }).toBER()),
    );
  }
}

interface Signature {
  name: string;
  reason: string;
  at: Date;
  /** A PNG that shows the signature, in the first page's top corner. */
  stamp?: Uint8Array;
}

/** The library escapes nothing in a literal string. */
const stringOf = (text: string) =>
  /^[\w -]*$/.test(text) ? PDFString.of(text) : PDFHexString.fromText(text);

async function appearanceOf(doc: PDFDocument, stamp: Uint8Array | undefined) {
  const picture = stamp && (await doc.embedPng(stamp));
  const size = picture ? STAMP.size : 0;
  const form = doc.context.stream(picture ? `${size} 0 0 ${size} 0 0 cm /Stamp Do` : '', {
    Type: 'XObject',
    Subtype: 'Form',
    BBox: [0, 0, size, size],
    Resources: picture ? { XObject: { Stamp: picture.ref } } : {},
  });
  return { size, form: doc.context.register(form) };
}

/** Appends a PAdES signature. No earlier byte changes, so earlier signatures stay valid. */
export async function signPdf(pdf: Uint8Array, key: PdfKey, { name, reason, at, stamp }: Signature) {
  const doc = await PDFDocument.load(pdf, { updateMetadata: false, forIncrementalUpdate: true });
  const { context } = doc;
  const page = doc.getPage(0);
  const acroForm = doc.catalog.getOrCreateAcroForm();
  const { size, form } = await appearanceOf(doc, stamp);
  const [right, top] = [page.getWidth() - STAMP.inset, page.getHeight() - STAMP.inset];
  const signature = context.obj({
    Type: 'Sig',
    Filter: 'Adobe.PPKLite',
    SubFilter: SUBFILTER_ETSI_CADES_DETACHED,
    ByteRange: [0, ...Array<string>(3).fill(DEFAULT_BYTE_RANGE_PLACEHOLDER)],
    Contents: PDFHexString.of('00'.repeat(SIGNATURE_ROOM + key.publicPart.length)),
    Reason: stringOf(reason),
    M: PDFString.fromDate(at),
    Name: stringOf(name),
  });
  const widget = context.register(
    context.obj({
      Type: 'Annot',
      Subtype: 'Widget',
      FT: 'Sig',
      Rect: [right - size, top - size, right, top],
      V: context.register(signature),
      T: PDFString.of(`Signature${acroForm.getFields().length + 1}`),
      F: PRINTED,
      P: page.ref,
      AP: { N: form },
    }),
  );
  page.node.set(PDFName.of('Annots'), context.obj([...(page.node.Annots()?.asArray() ?? []), widget]));
  acroForm.addField(widget);
  acroForm.dict.set(PDFName.of('SigFlags'), context.obj(SIGNED_FLAGS));
  const prepared = await doc.save({ useObjectStreams: false, updateFieldAppearances: false });
  return new SignPdf().sign(prepared, new KeySigner(key));
}
