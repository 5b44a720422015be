import { pdflibAddPlaceholder } from '@signpdf/placeholder-pdf-lib';
import { SignPdf } from '@signpdf/signpdf';
import { Signer, SUBFILTER_ETSI_CADES_DETACHED } from '@signpdf/utils';
import { PDFDocument } from 'pdf-lib';
import { certificateReason, OID } from '#proof';
import { signCms, type SigningKey } from '../../../keyring';

const SIGNATURE_ROOM = 8192;

class KeyringSigner extends Signer {
  constructor(private readonly key: SigningKey) {
    super();
  }

  override sign(content: Buffer) {
    return Promise.resolve(
      Buffer.from(signCms(this.key, { type: OID.data, content, enclose: false }).toBER()),
    );
  }
}

/** Adds a PAdES signature whose reason names the manifest. */
export async function signCertificate(
  pdf: Uint8Array,
  key: SigningKey,
  manifestSha256: string,
  signingTime: Date,
) {
  const pdfDoc = await PDFDocument.load(pdf, { updateMetadata: false });
  // pdf-lib writes these strings without escaping, so none of them may be a user's.
  pdflibAddPlaceholder({
    pdfDoc,
    reason: certificateReason(manifestSha256),
    name: 'Yinzheng',
    contactInfo: '',
    location: '',
    signingTime,
    signatureLength: SIGNATURE_ROOM,
    subFilter: SUBFILTER_ETSI_CADES_DETACHED,
  });
  return new SignPdf().sign(await pdfDoc.save({ useObjectStreams: false }), new KeyringSigner(key));
}
