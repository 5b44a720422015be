import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { JudicialService, MatterTemplate, MatterTemplateInput } from '#generated/types';
import type { Tx } from '../../../db/database';
import type { Caller, Handlers } from '../../../http/call';
import { invalidAt } from '../../../http/errors';
import { anyContains, orderOf, pageOfRows, wholeList } from '../../../http/paging';
import { fieldsOf, findRow, insertRow, updateRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { requireFillable, requireNoPlaceholder, unfilledIn } from '../placeholders';
import { servicesOf } from '../services';
import { judicialOrders, templates } from '../tables';

const NOT_OURS = { zh: '本机构不办理此项服务。', en: 'Your office does not offer this service.' };

type TemplateRow = typeof templates.$inferSelect;

const describeTemplate = (row: TemplateRow): MatterTemplate =>
  fieldsOf(row, 'id', 'service', 'name', 'questions', 'notice', 'wording', 'isActive');

export const openTemplates = (platformId: string, service: JudicialService) =>
  and(eq(templates.platformId, platformId), eq(templates.service, service), eq(templates.isActive, true));

const ofOffice = (caller: Caller, id?: string) =>
  and(
    eq(templates.platformId, caller.platformId),
    inArray(templates.service, servicesOf(caller)),
    id ? eq(templates.id, id) : undefined,
  );

/** Wording may hold blanks of the office's own, which its drafter must fill. A stamp order has no draft. */
export const uneditedTextsOf = ({
  service,
  notice,
  wording,
}: Pick<MatterTemplate, 'service' | 'notice' | 'wording'>) => ({
  notice,
  wording: service === 'seal' ? wording : '',
});

function columnsOf(caller: Caller, { questions = [], ...input }: MatterTemplateInput) {
  if (!servicesOf(caller).includes(input.service)) throw invalidAt('service', NOT_OURS);
  requireNoPlaceholder({ name: input.name, questions: questions.join('\n') });
  requireFillable(uneditedTextsOf(input));
  return { ...input, questions, platformId: caller.platformId };
}

/** An order keeps the wording that it was made with, unless that can be neither stamped nor redrafted. */
async function correctOrders(tx: Tx, { platformId, name }: TemplateRow, { service, wording }: TemplateRow) {
  if (service !== 'seal') return;
  const open = and(
    eq(judicialOrders.platformId, platformId),
    eq(judicialOrders.service, service),
    eq(judicialOrders.name, name),
    isNull(judicialOrders.registerNo),
  );
  const used = await tx.selectDistinct({ text: judicialOrders.wording }).from(judicialOrders).where(open);
  const faulty = used.map(({ text }) => text).filter((text) => unfilledIn(text));
  await tx
    .update(judicialOrders)
    .set({ wording, version: sql`${judicialOrders.version} + 1` })
    .where(and(open, inArray(judicialOrders.wording, faulty)));
}

export function templateHandlers(services: Uses<'db' | 'config'>) {
  const { db } = services;
  const order = orderOf({ sortType: 'ascend' }, templates.createdAt, templates.name, templates.id);
  return {
    async listOpenTemplates({ platformId, query: { service = 'notarization' } }) {
      const rows = await db
        .select()
        .from(templates)
        .where(openTemplates(platformId, service))
        .orderBy(...order);
      return wholeList(rows.map(describeTemplate));
    },

    async listTemplates({ caller, query }) {
      const where = and(ofOffice(caller), anyContains(query.q, templates.name));
      const { rows, total } = await pageOfRows(services, templates, query, { where, order });
      return { list: rows.map(describeTemplate), total };
    },

    getTemplate: async ({ caller, path }) =>
      describeTemplate(await findRow(db, templates, ofOffice(caller, path.id))),

    createTemplate: ({ caller, body, commit }) =>
      commit(async (tx) => describeTemplate(await insertRow(tx, templates, columnsOf(caller, body)))),

    updateTemplate: ({ caller, path, body, commit }) =>
      commit(async (tx) => {
        const [set, thisOne] = [columnsOf(caller, body), ofOffice(caller, path.id)];
        const before = await findRow(tx, templates, thisOne);
        const after = await updateRow(tx, templates, set, thisOne);
        await correctOrders(tx, before, after);
        return describeTemplate(after);
      }),
  } satisfies Partial<Handlers>;
}
