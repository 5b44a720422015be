import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { CaseClient, CaseClientInput } from '#generated/types';
import type { Text } from '#rules/text';
import type { Db, Tx } from '../../db/database';
import type { Caller, Handlers } from '../../http/call';
import { ApiError, invalidAt, orNotFound } from '../../http/errors';
import { FileReply } from '../../http/file-reply';
import { anyContains, changedSince, orderOf, pageOfRows } from '../../http/paging';
import { deleteRow, fieldsOf, insertRow, updateRow } from '../../http/rows';
import type { Keyring } from '../../keyring';
import type { Uses } from '../../services';
import { ownerOf, requireWriteAccess, tidyName } from '../accounts';
import { readAttachments, releaseAttachments, takeAttachments } from '../attachments';
import { CASE_ERRORS } from './errors';
import { clientsSeenBy } from './find';
import { cases, clients, type ClientRow } from './tables';

const OTHER_KIND = {
  zh: '个人填写身份证号，单位填写统一社会信用代码。',
  en: 'A person has an identity number, and an organization a credit code.',
} satisfies Text;

const contextOf = (id: string) => `client ${id}`;

export function describeClient({ vault }: Keyring, row: ClientRow): CaseClient {
  const number = row.number ? vault.decrypt(row.number, contextOf(row.id)).toString() : undefined;
  return {
    ...fieldsOf(row, 'id', 'name', 'kind', 'representative', 'papers', 'remark', 'createdAt', 'updatedAt'),
    ...(row.kind === 'person' ? { idcard: number } : { creditCode: number }),
  };
}

const selectClient = (db: Db, caller: Caller, id: string) =>
  db
    .select()
    .from(clients)
    .where(and(eq(clients.id, id), clientsSeenBy(caller)));

function requireFound([row]: ClientRow[]) {
  if (!row) throw new ApiError(CASE_ERRORS.noClient);
  return row;
}

export const findClient = async (db: Db, caller: Caller, id: string) =>
  requireFound(await selectClient(db, caller, id));

/** Whoever writes in one of its cases may change it, and may give it another case. */
export async function lockClient(tx: Tx, caller: Caller, id: string) {
  const row = requireFound(await selectClient(tx, caller, id).for('update'));
  const its = await tx.select({ id: cases.id }).from(cases).where(eq(cases.clientId, id));
  return requireWriteAccess(tx, caller, { ...row, caseIds: its.map((one) => one.id) });
}

/** Keeps the new papers, and lets go of those that are no longer listed. */
async function exchangePapers(
  tx: Tx,
  caller: Caller,
  before: ClientRow['papers'],
  after: ClientRow['papers'],
) {
  const dropped = new Set(before.map(({ fileId }) => fileId));
  for (const [index, { fileId }] of after.entries())
    if (!dropped.delete(fileId)) await takeAttachments(tx, caller, { [`papers.${index}`]: fileId });
  await releaseAttachments(tx, [...dropped], 0);
}

export const paperName = (name: string, mediaType: string) =>
  `${name.replace(/\.\w{2,4}$/, '')}.${mediaType === 'application/pdf' ? 'pdf' : 'jpg'}`;

export function clientHandlers(services: Uses<'db' | 'blobs' | 'config' | 'keyring'>) {
  const { db, keyring } = services;

  async function columnsOf(
    tx: Tx,
    caller: Caller,
    { id, papers: before }: Pick<ClientRow, 'id' | 'papers'>,
    input: CaseClientInput,
  ) {
    const { kind, papers = before, remark = '' } = input;
    const [own, other] =
      kind === 'person' ? (['idcard', 'creditCode'] as const) : (['creditCode', 'idcard'] as const);
    if (input[other]) throw invalidAt(other, OTHER_KIND);
    await exchangePapers(tx, caller, before, papers);
    const number = input[own];
    return {
      ...{ kind, remark, name: tidyName(input.name) },
      number: number ? keyring.vault.encrypt(number, contextOf(id)) : null,
      representative: (kind !== 'person' && tidyName(input.representative ?? '')) || null,
      papers: papers.map(({ fileId, name }) => ({ fileId, name: tidyName(name) })),
    };
  }

  return {
    async listCaseClients({ caller, query }) {
      const { rows, total } = await pageOfRows(services, clients, query, {
        where: and(
          clientsSeenBy(caller),
          anyContains(query.q, clients.name, clients.representative, clients.remark),
          query.kind && eq(clients.kind, query.kind),
          changedSince(clients.updatedAt, query),
        ),
        order: orderOf(query, clients.createdAt, clients.id),
      });
      return { list: rows.map((row) => describeClient(keyring, row)), total };
    },

    getCaseClient: async ({ caller, path }) => describeClient(keyring, await findClient(db, caller, path.id)),

    createCaseClient: ({ caller, body, commit }) =>
      commit(async (tx) => {
        const id = randomUUID();
        const columns = await columnsOf(tx, caller, { id, papers: [] }, body);
        return describeClient(keyring, await insertRow(tx, clients, { id, ...ownerOf(caller), ...columns }));
      }),

    updateCaseClient: ({ caller, path, body, commit }) =>
      commit(async (tx) => {
        const columns = await columnsOf(tx, caller, await lockClient(tx, caller, path.id), body);
        return describeClient(keyring, await updateRow(tx, clients, columns, eq(clients.id, path.id)));
      }),

    deleteCaseClient: ({ caller, path, commit }) =>
      commit(async (tx) => {
        const { papers, caseIds } = await lockClient(tx, caller, path.id);
        if (caseIds.length > 0) throw new ApiError(CASE_ERRORS.clientInUse);
        await exchangePapers(tx, caller, papers, []);
        return deleteRow(tx, clients, eq(clients.id, path.id));
      }),

    async downloadClientPaper({ caller, path }) {
      const { papers } = await findClient(db, caller, path.id);
      const { fileId, name } = orNotFound(papers.filter((paper) => paper.fileId === path.fileId));
      const { content, mediaType } = orNotFound(await readAttachments(services, [fileId]));
      return new FileReply({ name: paperName(name, mediaType), mediaType, content });
    },
  } satisfies Partial<Handlers>;
}
