// Who applies: the verified account itself, or its client, whom the platform has not verified.
import type { Application } from '#generated/types';
import type { Text } from '#rules/text';
import type { Db, Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError, invalidAt } from '../../../http/errors';
import type { Keyring } from '../../../keyring';
import { ownerOf, tidyName } from '../../accounts';
import { readAttachments, storeAttachment, type AttachmentServices } from '../../attachments';
import { describeClient, findCase, findClient } from '../../cases';
import { verifiedIdentity } from '../../identity';
import { JUDICIAL_ERRORS } from '../errors';
import type { JudicialRow } from '../tables';
import { materialOf, type NewMaterial } from './files';
import { encryptIdentities, type Party } from './identities';

const TEXTS = {
  noIdcard: {
    zh: '客户“{name}”还没有身份证号。请先在客户资料中填写。',
    en: 'The client "{name}" has no identity number yet. Add it to the client first.',
  },
  noCreditCode: {
    zh: '客户“{name}”还没有统一社会信用代码。请先在客户资料中填写。',
    en: 'The client "{name}" has no credit code yet. Add it to the client first.',
  },
  noPapers: {
    zh: '客户“{name}”还没有证件。请先在客户资料中上传其身份证或营业执照。',
    en: 'The client "{name}" has no papers yet. Add their identity card or business licence to the client first.',
  },
  changed: {
    zh: '客户“{name}”的证件刚被更改，请重新提交。',
    en: 'The papers of the client "{name}" have just changed. Submit it again.',
  },
  otherCase: {
    zh: '以“{name}”的名义申请，须选择该客户的案件。',
    en: 'To apply in the name of "{name}", choose one of that client\'s cases.',
  },
} satisfies Record<string, Text>;

const PAPER = '申请人证件：';

export interface CopiedClient extends Party {
  id: string;
  name: string;
  papers: NewMaterial[];
}

export async function requireVerifiedName(db: Db, keyring: Keyring, { holder }: Caller) {
  const identity = await verifiedIdentity({ db, keyring }, holder.id);
  if (!identity) throw new ApiError(JUDICIAL_ERRORS.unverified);
  return identity;
}

/** Before the transaction. The papers are stored anew, so that no later edit of the client reaches the order. */
export async function copyClient(
  services: AttachmentServices,
  caller: Caller,
  id: string,
): Promise<CopiedClient> {
  const { db, keyring } = services;
  await requireVerifiedName(db, keyring, caller);
  const client = describeClient(keyring, await findClient(db, caller, id));
  const { name, representative } = client;
  const [isPerson, number] = [client.kind === 'person', client.idcard ?? client.creditCode];
  if (!number) throw invalidAt('clientId', isPerson ? TEXTS.noIdcard : TEXTS.noCreditCode, { name });
  if (client.papers.length === 0) throw invalidAt('clientId', TEXTS.noPapers, { name });
  const papers: NewMaterial[] = [];
  for (const paper of client.papers) {
    const [file] = await readAttachments(services, [paper.fileId]);
    if (!file) throw invalidAt('clientId', TEXTS.changed, { name });
    const copy = await storeAttachment(services, ownerOf(caller), file.content, file.mediaType);
    papers.push(materialOf('clientId', { fileId: copy.id, name: PAPER + paper.name }, file));
  }
  return { id, name, number, isPerson, representative, papers };
}

/** The case's members read the order, so it may hold no other client's papers. */
async function requireClientOfCase(
  tx: Tx,
  caller: Caller,
  caseId: string | null,
  { id, name }: CopiedClient,
) {
  if (!caseId || (await findCase(tx, caller, caseId)).clientId !== id)
    throw invalidAt('clientId', TEXTS.otherCase, { name });
}

export async function applicantColumns(
  keyring: Keyring,
  tx: Tx,
  caller: Caller,
  { id, caseId }: Pick<JudicialRow, 'id' | 'caseId'>,
  { agentName, agentIdcard }: Application,
  client: CopiedClient | undefined,
) {
  const own = await requireVerifiedName(tx, keyring, caller);
  if (client) await requireClientOfCase(tx, caller, caseId, client);
  const { name, number, isPerson, representative } = client ?? own;
  const firm = client && { number: own.number, isPerson: own.isPerson };
  return {
    applicantName: name,
    firmName: client ? own.name : null,
    agentName: agentName ? tidyName(agentName) : null,
    actorName: caller.actor.name,
    isByOperator: caller.role === 'operator',
    identities: encryptIdentities(keyring, id, { number, isPerson, representative, agentIdcard, firm }),
  };
}
