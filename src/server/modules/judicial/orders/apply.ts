import { randomBytes, randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { Application, JudicialService } from '#generated/types';
import type { Text } from '#rules/text';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import type { Tx } from '../../../db/database';
import type { Caller, Handlers } from '../../../http/call';
import { invalid, invalidAt } from '../../../http/errors';
import { insertRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { beijingDay } from '../../../time';
import { ownerOf, type Owner } from '../../accounts';
import { findAddress } from '../../addresses';
import { releaseAttachments, type AttachmentServices } from '../../attachments';
import { liftHolds } from '../../evidence';
import { pricesFor } from '../../money';
import { requireOffice } from '../offices/offices';
import { openTemplates, uneditedTextsOf } from '../offices/templates';
import { unfilledIn } from '../placeholders';
import { SERVICES } from '../services';
import { judicialOrders, orderDocuments, orderItems, templates, type JudicialRow } from '../tables';
import { applicantColumns, copyClient, requireVerifiedName, type CopiedClient } from './applicant';
import { addMaterials, readMaterials } from './files';
import { caseOfOrder, requireSameCase } from './filing';
import { addItems } from './items';
import { commitMove, recordEvent } from './move';
import { describeJudicial } from './views';

const TEXTS = {
  noTemplate: { zh: '没有这个事项，请重新选择。', en: 'There is no such matter. Choose again.' },
  unfinished: {
    zh: '该事项的模板中有未填写的 {placeholder}。请联系机构修改，或选择其他事项。',
    en: "This matter's template leaves {placeholder} unfilled. Ask the office to correct it, or choose another matter.",
  },
  questions: {
    zh: '问题已更改或未答完，请刷新后逐一回答。',
    en: 'The questions have changed, or some are unanswered. Reload, and answer each.',
  },
  noAddress: { zh: '请从地址簿中选择收件地址。', en: 'Choose an address from the address book.' },
  notHere: { zh: '此项服务不需要这一项。', en: 'This service does not take this.' },
} satisfies Record<string, Text>;

const AGENT = ['agentName', 'agentIdcard', 'attorneyId'] as const;
const PURCHASE = ['goods', 'shop', 'budget'] as const;

function requireFields(service: JudicialService, input: Application) {
  const needed = [
    ...(service === 'purchase' ? PURCHASE : ['attestationIds' as const]),
    ...(input.clientId || AGENT.some((field) => input[field]) ? AGENT : []),
  ];
  const faults = [
    ...needed
      .filter((field) => !input[field])
      .map((field) => ({ field, message: VALIDATION_TEXTS.required })),
    ...(service === 'purchase' ? ['attestationIds' as const] : PURCHASE)
      .filter((field) => input[field])
      .map((field) => ({ field, message: TEXTS.notHere })),
  ];
  if (faults.length > 0) throw invalid(...faults);
}

async function addressOf(tx: Tx, caller: Caller, { delivery, addressId }: Application) {
  if (delivery !== 'paper') return null;
  const address = addressId && (await findAddress(tx, caller, addressId));
  if (!address) throw invalidAt('addressId', TEXTS.noAddress);
  return [address.region, address.street, address.recipient, address.phone].join(' ');
}

/** What an application brings. It is read and stored before the transaction. */
async function readPapers(services: AttachmentServices, caller: Caller, input: Application) {
  const client = input.clientId ? await copyClient(services, caller, input.clientId) : undefined;
  return { client, materials: [...(client?.papers ?? []), ...(await readMaterials(services, input))] };
}

/** The columns that an application fills. */
async function applicationColumns(
  { keyring }: Uses<'keyring'>,
  tx: Tx,
  caller: Caller,
  order: Owner & Pick<JudicialRow, 'id' | 'service' | 'caseId'>,
  input: Application,
  client: CopiedClient | undefined,
) {
  const { id, service, platformId } = order;
  const { id: officeId, keptPercent } = await requireOffice(tx, { platformId, service });
  await requireVerifiedName(tx, keyring, caller);
  requireFields(service, input);
  const [template] = await tx
    .select()
    .from(templates)
    .where(and(openTemplates(platformId, service), eq(templates.id, input.templateId)));
  if (!template) throw invalidAt('templateId', TEXTS.noTemplate);
  const placeholder = unfilledIn(Object.values(uneditedTextsOf(template)).join('\n'));
  if (placeholder) throw invalidAt('templateId', TEXTS.unfinished, { placeholder });
  const { name, notice, wording, questions } = template;
  const { phone, purpose, goods, shop, budget = 0, answers = [] } = input;
  if (JSON.stringify(answers.map(({ question }) => question)) !== JSON.stringify(questions))
    throw invalidAt('answers', TEXTS.questions);
  const caseId = await caseOfOrder(tx, caller, order, input.caseId ?? order.caseId, input.attestationIds);
  const [address, priceOf] = [await addressOf(tx, caller, input), await pricesFor(tx, caller)];
  return {
    ...{
      officeId,
      keptPercent,
      name,
      notice,
      wording,
      phone,
      purpose,
      answers,
      goods,
      shop,
      budget,
      address,
    },
    caseId,
    ...(await applicantColumns(keyring, tx, caller, { id, caseId }, input, client)),
    fee: priceOf[service],
    postage: address ? priceOf.postage : 0,
  };
}

export function applicationHandlers(services: AttachmentServices & Uses<'jobs'>) {
  return {
    async createJudicialOrder({ caller, body, commit }) {
      const { client, materials } = await readPapers(services, caller, body);
      return commit(async (tx, audit) => {
        const [id, service] = [randomUUID(), body.service ?? 'notarization'];
        const no = `J${beijingDay().replaceAll('-', '')}${randomBytes(5).toString('hex').toUpperCase()}`;
        const status = SERVICES[service].forms.length > 0 ? 'unsigned' : 'unpaid';
        const blank = { id, no, service, status, caseId: null, ...ownerOf(caller) } as const;
        const particulars = await applicationColumns(services, tx, caller, blank, body, client);
        const order = await insertRow(tx, judicialOrders, { ...blank, ...particulars });
        await addItems(tx, caller, order, body.attestationIds ?? []);
        await addMaterials(tx, caller, order, materials);
        await recordEvent(services, tx, order, 'apply', { by: caller });
        audit.subjects.push(no);
        return describeJudicial(tx, caller, order);
      });
    },

    async changeJudicialOrder(call) {
      const { caller, body } = call;
      const { client, materials } = await readPapers(services, caller, body);
      return commitMove(services, call, { ...call.path, move: 'edit' }, async (tx, order) => {
        const set = await applicationColumns(services, tx, caller, order, body, client);
        await liftHolds(tx, order.id);
        await tx.delete(orderItems).where(eq(orderItems.orderId, order.id));
        await addItems(tx, caller, order, body.attestationIds ?? []);
        const earlier = (
          await tx.delete(orderDocuments).where(eq(orderDocuments.orderId, order.id)).returning()
        ).map(({ id }) => id);
        await releaseAttachments(tx, earlier, 0);
        await addMaterials(tx, caller, order, materials, new Set(earlier));
        return { set };
      });
    },

    async supplementJudicialOrder(call) {
      const { caller, body } = call;
      const materials = await readMaterials(services, body);
      return commitMove(services, call, { ...call.path, move: 'supplement' }, async (tx, order) => {
        if (order.service === 'purchase' && body.attestationIds)
          throw invalidAt('attestationIds', TEXTS.notHere);
        await requireSameCase(tx, caller, order, body.attestationIds);
        await addItems(tx, caller, order, body.attestationIds ?? []);
        await addMaterials(tx, caller, order, materials);
        await services.jobs.enqueue(tx, 'check-order', [{ id: order.id }]);
        const today = beijingDay();
        const set = order.acceptedOn
          ? { pauses: order.pauses.map((pause) => ({ until: today, ...pause })) }
          : { submittedOn: today };
        return { note: body.note, set };
      });
    },
  } satisfies Partial<Handlers>;
}
