import { and, desc, eq } from 'drizzle-orm';
import type { OfficeInput } from '#generated/types';
import type { AnyCall, Handlers } from '../../../http/call';
import { ApiError, HTTP_ERRORS, invalidAt } from '../../../http/errors';
import { FileReply } from '../../../http/file-reply';
import { pageOfList, wholeList, windowOf } from '../../../http/paging';
import { findRow, updateRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { tidyName } from '../../accounts';
import { JUDICIAL_ERRORS } from '../errors';
import { SERVICES } from '../services';
import { offices, templates, type OfficeRow } from '../tables';
import { FIRST_TEMPLATES } from './first-templates';
import { keyColumns } from './keys';
import { describeWithStaff, termsOf } from './offices';

const UNDRAWABLE = {
  zh: '名称中有字库无法绘制到印章上的字。',
  en: 'The name has a character that cannot be drawn on a seal.',
};

const LOSES_KEY = {
  zh: '现有证书上是原来的名称，改名须同时删除密钥，且无法恢复。请确认，或保留原名。',
  en: 'Its certificate bears the old name, so renaming removes its key for good. Confirm that, or keep the name.',
};

async function columnsOf({ kind: _kind, removesKey: _removesKey, ...input }: OfficeInput) {
  const officeName = tidyName(input.officeName);
  const { canDrawStamp } = await import('../../../pdf/stamp');
  if (!canDrawStamp(officeName)) throw invalidAt('officeName', UNDRAWABLE);
  return { ...input, officeName, registerMark: tidyName(input.registerMark) };
}

export function officeHandlers({ db, config, keyring }: Uses<'db' | 'config' | 'keyring'>) {
  type Naming = { platformId: string; path: { id: string } };
  const thisOffice = ({ platformId, path }: Naming) =>
    and(eq(offices.platformId, platformId), eq(offices.id, path.id));
  const find = (call: Naming) => findRow(db, offices, thisOffice(call));
  const change = (call: AnyCall & Naming, set: Partial<OfficeRow>) =>
    call.commit(async (tx) => describeWithStaff(tx, await updateRow(tx, offices, set, thisOffice(call))));

  return {
    listJudicialServices: ({ platformId }) => termsOf(db, platformId).then(wholeList),

    async listOffices({ platformId, query }) {
      const rows = await db
        .select()
        .from(offices)
        .where(eq(offices.platformId, platformId))
        .orderBy(desc(offices.kind));
      return pageOfList(
        await Promise.all(rows.map((row) => describeWithStaff(db, row))),
        windowOf(config, query),
      );
    },

    getOffice: async (call) => describeWithStaff(db, await find(call)),

    async createOffice({ platformId, body, commit }) {
      const values = { platformId, kind: body.kind, ...(await columnsOf(body)) };
      return commit(async (tx) => {
        const [office] = await tx.insert(offices).values(values).onConflictDoNothing().returning();
        if (!office) throw new ApiError(JUDICIAL_ERRORS.officeExists);
        const own = FIRST_TEMPLATES.filter(({ service }) => SERVICES[service].office === office.kind);
        await tx
          .insert(templates)
          .values(own.map((template) => ({ ...template, platformId, isActive: true })));
        return describeWithStaff(tx, office);
      });
    },

    async updateOffice(call) {
      const set = await columnsOf(call.body);
      const { officeName, privateKey } = await find(call);
      if (set.officeName === officeName || !privateKey) return change(call, set);
      if (!call.body.removesKey) throw invalidAt('removesKey', LOSES_KEY);
      return change(call, { ...set, certificateChain: null, privateKey: null, isSelfIssued: null });
    },

    setOfficeKey: async (call) => change(call, await keyColumns(keyring, await find(call), call.body)),

    async downloadOfficeCertificate(call) {
      const { certificateChain } = await find(call);
      if (!certificateChain) throw new ApiError(HTTP_ERRORS.notFound);
      return new FileReply({
        name: 'office.pem',
        mediaType: 'application/x-pem-file',
        content: Buffer.from(certificateChain),
      });
    },
  } satisfies Partial<Handlers>;
}
