import { transact, type Db } from '../../../db/database';
import type { Uses } from '../../../services';
import type { AttachmentServices } from '../../attachments';
import { certificateEdition } from '../../delivery';
import { endReservations } from '../../money';
import { keyOf } from '../offices/keys';
import { fileDocuments, storePdf } from '../orders/files';
import { filePurchaseRecords } from '../orders/filing';
import { documentsOf, findJudicial, lockJudicial, touchJudicial } from '../orders/find';
import { moveJudicial } from '../orders/move';
import { SERVICES } from '../services';
import type { JudicialRow } from '../tables';
import { dossierOf } from './dossier';

type Kind = 'accepted' | 'refusal' | 'issued';

async function stampDocuments(
  services: AttachmentServices,
  order: JudicialRow,
  kind: Kind,
  signal: AbortSignal,
) {
  const [{ noticeTitleOf, renderIssued, renderNotice }, { signPdf }, { drawStamp }] = await Promise.all([
    import('./issued'),
    import('../../../pdf/sign'),
    import('../../../pdf/stamp'),
  ]);
  const dossier = await dossierOf(services, order);
  const name = dossier.office.officeName;
  const [key, stamp] = [keyOf(services.keyring, dossier.office), await drawStamp(name, false)];
  if (!stamp) throw new Error('The name of the office cannot be drawn');
  const title = kind === 'issued' ? SERVICES[order.service].document : noticeTitleOf(order, kind);
  const signature = {
    name,
    reason: `${title} ${kind === 'issued' ? order.registerNo : order.no}`,
    at: new Date(),
  };
  const pdf = await (kind === 'issued' ? renderIssued(dossier, stamp) : renderNotice(dossier, kind, stamp));
  const documents = [await storePdf(services, order, kind, title, await signPdf(pdf, key, signature))];
  if (kind !== 'issued' || order.service !== 'seal') return documents;

  for (const { attestationId, no, edition } of dossier.items) {
    signal.throwIfAborted();
    const certificate = await certificateEdition(services.db, { id: attestationId }, edition ?? 0);
    documents.push(
      await storePdf(
        services,
        order,
        'countersigned',
        no,
        await signPdf(certificate.pdf, key, { ...signature, stamp }),
      ),
    );
  }
  return documents;
}

/** Puts the office's stamp on what its staff have decided. With the final document, the order is paid for and delivered. */
export async function publishDocument(
  services: AttachmentServices & Uses<'jobs'>,
  { id, kind }: { id: string; kind: Kind },
  signal: AbortSignal,
) {
  const isFiled = async (db: Db, order: JudicialRow) =>
    (await documentsOf(db, order)).some((document) => document.kind === kind);
  const found = await findJudicial(services.db, id);
  if (await isFiled(services.db, found)) return;
  const documents = await stampDocuments(services, found, kind, signal);
  await transact(services.db, async (tx) => {
    const order = await lockJudicial(tx, id);
    if (await isFiled(tx, order)) return;
    await fileDocuments(tx, order, documents);
    await touchJudicial(tx, order);
    if (kind !== 'issued') return;
    await filePurchaseRecords(tx, order);
    await endReservations(tx, { settle: [id] });
    await moveJudicial(services, tx, order, order.address ? 'print' : 'deliver', {
      note: order.registerNo ?? undefined,
    });
  });
}
