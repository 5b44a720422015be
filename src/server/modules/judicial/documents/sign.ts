import { FORM_TEXTS } from '#rules/judicial-texts';
import { apiPath } from '#rules/pages';
import { maskPhone } from '#rules/phone';
import type { Caller, Handlers } from '../../../http/call';
import { ApiError, HTTP_ERRORS, invalidAt } from '../../../http/errors';
import { FileReply } from '../../../http/file-reply';
import type { Uses } from '../../../services';
import { ACCOUNT_ERRORS, accountById, checkSmsCode, sendSmsCode } from '../../accounts';
import type { AttachmentServices } from '../../attachments';
import { JUDICIAL_ERRORS } from '../errors';
import { requireOffice } from '../offices/offices';
import { requireVerifiedName } from '../orders/applicant';
import { fileDocuments, readDocument, storePdf, type NewDocument } from '../orders/files';
import { documentsOf, findJudicial } from '../orders/find';
import { commitMove } from '../orders/move';
import { requireMove } from '../orders/permissions';
import { SERVICES } from '../services';
import { dossierOf } from './dossier';
import { accountNameOf } from './parties';

const BLANK = {
  zh: '签名是空白的，或无法读取。请重新签写。',
  en: 'The signature is blank or cannot be read. Draw it again.',
};
const LEAST_INK_PIXELS = 20;

/** Cut to its ink, and written anew. */
async function readDrawing(dataUrl: string): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  try {
    const given = sharp(Buffer.from(dataUrl.slice(dataUrl.indexOf(',')), 'base64'), {
      limitInputPixels: 16_000_000,
    });
    const flat = await given.flatten({ background: 'white' }).toBuffer();
    if ((await given.metadata()).format !== 'png') throw new Error('Not a PNG');
    const grey = await sharp(flat).greyscale().raw().toBuffer();
    if (grey.filter((shade) => shade < 128).length < LEAST_INK_PIXELS) throw new Error('No ink');
    return await sharp(flat)
      .trim()
      .resize(600, 300, { fit: 'inside', withoutEnlargement: true })
      .png()
      .toBuffer();
  } catch {
    throw invalidAt('drawing', BLANK);
  }
}

async function stampFor(name: string, isPerson: boolean) {
  const stamp = await (await import('../../../pdf/stamp')).drawStamp(name, isPerson);
  if (!stamp) throw new ApiError(JUDICIAL_ERRORS.noStamp);
  return stamp;
}

export function signingHandlers(services: AttachmentServices & Uses<'jobs' | 'providers'>) {
  const { db, keyring } = services;

  /** The order as it must stand for a signature, and the phone that confirms one. */
  async function prepare(caller: Caller, id: string, version?: number) {
    const order = await findJudicial(db, id, caller);
    await requireMove(db, caller, order, 'sign', version);
    await requireOffice(db, order);
    await requireVerifiedName(db, keyring, caller);
    const { phone } = await accountById(db, caller.actor.id);
    if (!phone) throw new ApiError(ACCOUNT_ERRORS.noPhone);
    return { order, phone, purpose: `signature ${id}` as const };
  }

  return {
    async getApplicantSeal({ caller }) {
      const { name, isPerson } = await requireVerifiedName(db, keyring, caller);
      return { imgUrl: `data:image/png;base64,${(await stampFor(name, isPerson)).toString('base64')}` };
    },

    async getOrderForms({ caller, body }) {
      const { id, service } = await findJudicial(db, body.id, caller);
      return Object.fromEntries(
        SERVICES[service].forms.map((kind) => [kind, `${apiPath('downloadOrderForm', { id })}?kind=${kind}`]),
      );
    },

    async downloadOrderForm({ caller, path, query: { kind } }) {
      const order = await findJudicial(db, path.id, caller);
      if (!SERVICES[order.service].forms.includes(kind)) throw new ApiError(HTTP_ERRORS.notFound);
      const signed = (await documentsOf(db, order)).find((document) => document.kind === kind);
      const { renderForm } = await import('./forms');
      const content = signed
        ? (await readDocument(services, signed)).content
        : await renderForm(kind, await dossierOf(services, order));
      return new FileReply({ name: `${FORM_TEXTS[kind].zh}.pdf`, mediaType: 'application/pdf', content });
    },

    async sendSignatureCode(call) {
      const { phone, purpose } = await prepare(call.caller, call.body.id);
      return sendSmsCode(services, call, phone, purpose);
    },

    async signJudicialOrder(call) {
      const { caller, body } = call;
      const { order, phone, purpose } = await prepare(caller, body.id, body.version);
      const dossier = await dossierOf(services, order);
      const { identities } = dossier;
      // A seal is only ever drawn in the account's own name, never in a client's.
      const picture = await (body.drawing
        ? readDrawing(body.drawing)
        : stampFor(accountNameOf(order), (identities.firm ?? identities).isPerson));
      const spend = await checkSmsCode(services, caller.platformId, purpose, { ...body, phone });
      const [{ renderForm }, { signPdf }] = await Promise.all([
        import('./forms'),
        import('../../../pdf/sign'),
      ]);
      const signature = { picture, at: new Date(), phone: maskPhone(phone), actorName: caller.actor.name };
      const documents: NewDocument[] = [];
      for (const kind of SERVICES[order.service].forms) {
        const record = {
          name: 'Yinzheng',
          reason: `Signature confirmed by SMS code for order ${order.no}`,
          at: signature.at,
        };
        const pdf = await signPdf(await renderForm(kind, dossier, signature), keyring.certificate, record);
        documents.push(await storePdf(services, order, kind, FORM_TEXTS[kind].zh, pdf));
      }
      return commitMove(
        services,
        call,
        { id: order.id, version: order.version, move: 'sign' },
        async (tx) => {
          await spend(tx);
          await fileDocuments(tx, order, documents);
          return {};
        },
      );
    },
  } satisfies Partial<Handlers>;
}
