// Who applies, who acts for them, and how much of that the platform has checked.
import { manifestOf } from '../../evidence';
import type { Party } from '../orders/identities';
import { roleOf } from '../placeholders';
import type { JudicialRow } from '../tables';
import type { Dossier } from './dossier';

export type Fact = [label: string, value: string | null | undefined];

const numberLabelOf = ({ isPerson }: Party) => (isPerson ? '公民身份号码' : '统一社会信用代码');

/** The name of the account that applied, and that pays. */
export const accountNameOf = ({ firmName, applicantName }: JudicialRow) => firmName ?? applicantName;

/** For a line that has no room for numbers. */
export function agentOf({ agentName, firmName }: JudicialRow) {
  return firmName && firmName !== agentName ? `${agentName}（${firmName}）` : agentName;
}

/** By the names that were sealed, if they are not simply the applicant's. */
function holdersOf({ order, items }: Dossier) {
  if (order.service === 'purchase') return order.firmName && '购买过程的记录由公证机构的人员取得并持有';
  const holders = items.flatMap(({ manifest }) => (manifest ? manifestOf({ manifest }).holder : []));
  if (!order.firmName && holders.every(({ id }) => id === order.accountId)) return null;
  const names = holders.map(({ name, nameVerified }) =>
    nameVerified ? name : `${name}（名称未经实名核验）`,
  );
  return [...new Set(names)].join('\n');
}

export function partiesOf(dossier: Dossier): Fact[] {
  const { order, identities } = dossier;
  const { firm } = identities;
  return [
    [roleOf(order), order.applicantName],
    [numberLabelOf(identities), identities.number],
    ['法定代表人', identities.representative],
    ['代理人', order.agentName && `${order.agentName}（公民身份号码 ${identities.agentIdcard}）`],
    [
      firm?.isPerson ? '提交申请的账户' : '代理人所在机构',
      firm && `${order.firmName}（${numberLabelOf(firm)} ${firm.number}）`,
    ],
    ['证据持有人', holdersOf(dossier)],
    ['与平台的关系', order.isByOperator ? `${accountNameOf(order)}是所用保全平台的运营者` : null],
  ];
}

export function proofOfIdentity(order: JudicialRow) {
  const account = order.isByOperator
    ? `${accountNameOf(order)}自行运营本平台，其实名信息未经独立核验，由机构核对`
    : `${order.firmName ?? ''}已通过平台实名认证`;
  if (!order.firmName) return account;
  return `${account}。${roleOf(order)}和代理人的身份及代理权限未经平台核验，由机构依据所附证件和授权委托书审查。`;
}
