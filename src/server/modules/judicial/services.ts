import { enums } from '#generated/enums';
import type { FormKind, JudicialService, OfficeKind, Role } from '#generated/types';
import type { Caller } from '../../http/call';

interface Rules {
  office: OfficeKind;
  /** Working days from submission to the office's answer, and from acceptance to the document. */
  answerDays: number;
  workingDays: number;
  forms: FormKind[];
  handlers: number;
  /** Its handlers, and whoever must approve their work. */
  staff: number;
  /** The dictionary's NotarizationService turns it off. */
  isNotarization: boolean;
  /** The title of what is issued. */
  document: string;
}

const NOTARIAL = {
  office: 'notary',
  answerDays: 3,
  workingDays: 15,
  forms: ['apply', 'acceptance', 'inform', 'inquiry'],
  handlers: 1,
  staff: 2,
  isNotarization: true,
  document: '公证书',
} satisfies Rules;

export const SERVICES: Record<JudicialService, Rules> = {
  notarization: NOTARIAL,
  purchase: NOTARIAL,
  seal: {
    ...NOTARIAL,
    workingDays: 5,
    forms: [],
    staff: 1,
    isNotarization: false,
    document: '保全证书核验说明',
  },
  appraisal: {
    office: 'appraisal',
    answerDays: 7,
    workingDays: 30,
    forms: ['commission'],
    handlers: 2,
    staff: 3,
    isNotarization: false,
    document: '司法鉴定意见书',
  },
};

export const EXTENSION_DAYS = 30;

export const STAFF_ROLES = { notary: 'notary', appraisal: 'appraiser' } satisfies Record<OfficeKind, Role>;

/** The services that a role handles. None, unless it is an office's staff. */
export const servicesOf = ({ role }: Pick<Caller, 'role'>) =>
  enums.JudicialService.filter((service) => STAFF_ROLES[SERVICES[service].office] === role);

export const isStaff = (caller: Caller) => servicesOf(caller).length > 0;
