import { and, eq, sql } from 'drizzle-orm';
import type { InvoiceHeader, InvoiceHeaderInput } from '#generated/types';
import type { Text } from '#rules/text';
import type { Caller, Handlers } from '../../http/call';
import { ApiError, invalidAt } from '../../http/errors';
import { anyContains, orderOf, pageOfRows } from '../../http/paging';
import { deleteRow, fieldsOf, findRow, insertRow, updateRow } from '../../http/rows';
import type { Uses } from '../../services';
import { ACCOUNT_ERRORS, ownedBy, ownerOf, tidyName } from '../accounts';
import { invoiceHeaders } from './tables';

const TEXTS = {
  special: { zh: '只有单位可以开具专用发票。', en: 'Only a company can have a special invoice.' },
  taxNumber: { zh: '单位须填写税号。', en: 'A company needs its tax number.' },
  personal: { zh: '个人抬头不填税号。', en: "A person's header has no tax number." },
} satisfies Record<string, Text>;

const MAX_HEADERS = 100;

export const thisHeader = (caller: Caller, id: string) =>
  and(ownedBy(invoiceHeaders, caller), eq(invoiceHeaders.id, id));

export const describeHeader = (row: typeof invoiceHeaders.$inferSelect): InvoiceHeader => ({
  ...fieldsOf(row, 'id', 'createdAt'),
  ...row.header,
});

function checked(input: InvoiceHeaderInput): InvoiceHeaderInput {
  const { buyerKind, invoiceType, taxNumber } = input;
  if (buyerKind === 'person' && invoiceType === 'special') throw invalidAt('invoiceType', TEXTS.special);
  if ((buyerKind === 'company') !== Boolean(taxNumber))
    throw invalidAt('taxNumber', taxNumber ? TEXTS.personal : TEXTS.taxNumber);
  const tidy = (text = '') => tidyName(text) || undefined;
  return {
    ...input,
    buyerName: tidyName(input.buyerName),
    registeredAddress: tidy(input.registeredAddress),
    bankName: tidy(input.bankName),
    bankAccountNo: tidy(input.bankAccountNo),
  };
}

export const headerHandlers = (services: Uses<'db' | 'config'>) =>
  ({
    async listInvoiceHeaders({ caller, query }) {
      const { header, createdAt, id } = invoiceHeaders;
      const where = and(
        ownedBy(invoiceHeaders, caller),
        anyContains(query.q, sql`${header} ->> 'buyerName'`, sql`${header} ->> 'taxNumber'`),
      );
      const { rows, total } = await pageOfRows(services, invoiceHeaders, query, {
        where,
        order: orderOf(query, createdAt, id),
      });
      return { list: rows.map(describeHeader), total };
    },
    getInvoiceHeader: async ({ caller, path }) =>
      describeHeader(await findRow(services.db, invoiceHeaders, thisHeader(caller, path.id))),
    createInvoiceHeader: ({ caller, body, commit }) =>
      commit(async (tx) => {
        if ((await tx.$count(invoiceHeaders, ownedBy(invoiceHeaders, caller))) >= MAX_HEADERS)
          throw new ApiError(ACCOUNT_ERRORS.tooMany, { limit: MAX_HEADERS });
        return describeHeader(
          await insertRow(tx, invoiceHeaders, { ...ownerOf(caller), header: checked(body) }),
        );
      }),
    updateInvoiceHeader: ({ caller, path, body, commit }) =>
      commit(async (tx) =>
        describeHeader(
          await updateRow(tx, invoiceHeaders, { header: checked(body) }, thisHeader(caller, path.id)),
        ),
      ),
    deleteInvoiceHeader: ({ caller, path, commit }) =>
      commit((tx) => deleteRow(tx, invoiceHeaders, thisHeader(caller, path.id))),
  }) satisfies Partial<Handlers>;
