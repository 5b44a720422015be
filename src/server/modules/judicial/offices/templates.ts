import { and, eq, inArray } from 'drizzle-orm';
import type { JudicialService, MatterTemplate, MatterTemplateInput } from '#generated/types';
import { only } from '../../../db/database';
import type { Caller, Handlers } from '../../../http/call';
import { invalidAt, orNotFound } from '../../../http/errors';
import { anyContains, orderOf, pageOfRows, wholeList } from '../../../http/paging';
import type { Uses } from '../../../services';
import { requireFillable, requireNoPlaceholder } from '../documents/placeholders';
import { servicesOf } from '../services';
import { templates } from '../tables';

const NOT_OURS = { zh: '本机构不办理此项服务。', en: 'Your office does not offer this service.' };

const describeTemplate = ({
  platformId: _platform,
  createdAt: _created,
  ...template
}: typeof templates.$inferSelect): MatterTemplate => template;

export const openTemplates = (platformId: string, service: JudicialService) =>
  and(eq(templates.platformId, platformId), eq(templates.service, service), eq(templates.isActive, true));

const ofOffice = (caller: Caller, id?: string) =>
  and(
    eq(templates.platformId, caller.platformId),
    inArray(templates.service, servicesOf(caller)),
    id ? eq(templates.id, id) : undefined,
  );

/** Wording may hold blanks of the office's own, which its drafter must fill. An official-seal order has no draft. */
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
      describeTemplate(orNotFound(await db.select().from(templates).where(ofOffice(caller, path.id)))),

    createTemplate: ({ caller, body, commit }) =>
      commit(async (tx) =>
        describeTemplate(only(await tx.insert(templates).values(columnsOf(caller, body)).returning())),
      ),

    updateTemplate: ({ caller, path, body, commit }) =>
      commit(async (tx) =>
        describeTemplate(
          orNotFound(
            await tx
              .update(templates)
              .set(columnsOf(caller, body))
              .where(ofOffice(caller, path.id))
              .returning(),
          ),
        ),
      ),
  } satisfies Partial<Handlers>;
}
