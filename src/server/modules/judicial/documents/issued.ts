// What an office issues. Without a stamp, each is a draft and says so.
import { enums } from '#generated/enums';
import { STEP_TEXTS } from '#rules/judicial-texts';
import { formatYuan } from '#rules/money';
import { only } from '../../../db/database';
import { beijingInstant, linesOf, Paper } from '../../../pdf/paper';
import { writeTable } from '../../../pdf/table';
import { beijingDay } from '../../../time';
import { workingDaysOf } from '../calendar/deadlines';
import { describeOffice } from '../offices/offices';
import { costOf } from '../orders/views';
import { chineseDate, filled, statementOf } from '../placeholders';
import { SERVICES } from '../services';
import type { JudicialRow } from '../tables';
import { goodsOf, PLAN_RETURNS, SETTLED_OUTSIDE, writeItems } from './blocks';
import type { Dossier } from './dossier';
import { agentOf, partiesOf } from './parties';

const STEP_COLUMNS = [
  { title: '环节', share: 10 },
  { title: '记录时间和记录人', share: 30 },
  { title: '记录', share: 60 },
];

function close(
  paper: Paper,
  { office }: Dossier,
  names: string[],
  day: string,
  stamp: Uint8Array | undefined,
) {
  const { fingerprint, isSelfIssued } = describeOffice(office);
  const smallPrint = [
    `${office.officeAddress}  电话 ${office.phone}  执业许可证号 ${office.licenceNo}`,
    stamp
      ? `电子原件带有本机构的数字签名，打印件不含签名。${isSelfIssued ? '签名证书为自行签发，未经电子认证服务机构认证。' : ''}证书 SHA-256：\n${fingerprint}`
      : '草稿，未经批准和盖章，不具有任何效力。',
  ];
  paper.closing([...names, office.officeName, chineseDate(day)], smallPrint.join('\n'), stamp);
}

async function writeSteps(paper: Paper, { order, events }: Dossier) {
  paper.facts([...goodsOf(order), ['实付货款', formatYuan(order.spent)]]);
  const rows = enums.PurchaseStep.flatMap((step) =>
    events
      .filter(({ move }) => move === step)
      .map(({ at, actorName, note }) => [
        linesOf(STEP_TEXTS[step].zh),
        linesOf(`${beijingInstant(at)}\n${actorName}`, 'small'),
        linesOf(note ?? ''),
      ]),
  );
  await writeTable(paper, STEP_COLUMNS, rows);
}

function namesOf({ service, signers, handlers, approverName }: JudicialRow): string[] {
  if (service === 'seal') return handlers.map(({ name }) => `核验人  ${name}`);
  if (service !== 'appraisal') return signers.map(({ name }) => `公证员  ${name}`);
  return [
    ...signers.map(({ name, practiceNo }) => `司法鉴定人  ${name}（执业证号 ${practiceNo}）`),
    ...(approverName ? [`复核人  ${approverName}`] : []),
  ];
}

export async function renderIssued(dossier: Dossier, stamp?: Uint8Array) {
  const { order, office, items } = dossier;
  const title = SERVICES[order.service].document + (stamp ? '' : '（草稿）');
  const number = (stamp && order.registerNo) ?? '未编号';
  const paper = new Paper(title, office.officeName, number);
  const statement = filled(statementOf(order), dossier);
  if (order.service === 'appraisal') {
    paper.section('一、基本情况');
    paper.facts([
      ...partiesOf(dossier),
      ['鉴定事项', order.name],
      ['受理日期', order.acceptedOn && chineseDate(order.acceptedOn)],
      ['鉴定材料', `电子数据 ${items.length} 份，见附件`],
      ...order.answers.map(({ question, answer }): [string, string] => [
        order.firmName ? '代理人陈述' : '委托人陈述',
        `${question}\n${answer}`,
      ]),
    ]);
    paper.section('二、鉴定过程和分析说明');
    paper.prose(statement);
    paper.section('三、鉴定意见');
    paper.prose(filled(order.conclusion ?? '（尚未作出）', dossier));
  } else {
    paper.facts([...partiesOf(dossier), [order.service === 'seal' ? '事项' : '公证事项', order.name]]);
    paper.prose(statement);
  }
  if (order.service === 'purchase') await writeSteps(paper, dossier);
  close(paper, dossier, namesOf(order), beijingDay(order.issuedAt ?? undefined), stamp);
  await writeItems(paper, '附件：电子数据清单', items, { withVerdicts: true });
  return paper.finish(`${title} · ${number}`);
}

export const noticeTitleOf = ({ acceptedOn }: JudicialRow, kind: 'accepted' | 'refusal') =>
  kind === 'accepted' ? '受理通知书' : acceptedOn ? '不予办理（终止）通知书' : '不予受理通知书';

function settlementOf(order: JudicialRow) {
  if (order.isByOperator) return SETTLED_OUTSIDE;
  const { spent, returned } = order;
  const kept = order.finalCost ?? 0;
  const parts = spent ? `（服务费 ${formatYuan(kept - spent)}，货款 ${formatYuan(spent)}）` : '';
  // Money adds up to the price. A plan's unit need not.
  const howReturned = kept + returned === costOf(order) ? '' : PLAN_RETURNS;
  return `本订单实收 ${formatYuan(kept)}${parts}，其余已退回${order.firmName ?? '你方'}的平台账户。${howReturned}`;
}

export function renderNotice(dossier: Dossier, kind: 'accepted' | 'refusal', stamp: Uint8Array) {
  const { order, office, events, dueOn } = dossier;
  const title = noticeTitleOf(order, kind);
  const { at, note } = only(
    events.filter(({ move }) => move === (kind === 'accepted' ? 'accept' : 'refuse')),
  );
  const paper = new Paper(title, office.officeName, `订单号 ${order.no}`);
  const through = order.agentName ? `通过代理人${agentOf(order)}` : '';
  const application = `你方于${chineseDate(beijingDay(order.createdAt))}${through}就“${order.name}”提出的申请`;
  paper.prose(`${order.applicantName}：`, 0);
  if (kind === 'accepted') {
    paper.prose(
      `${application}，本机构已于${chineseDate(beijingDay(at))}受理，由${note}承办。如认为承办人应当回避，请在文书出具前提出。`,
    );
    if (order.firmName) paper.prose('本机构已核对你方的证件、代理人的身份和授权委托书，确认其代理权限。');
    paper.prose(
      `办理期限为自受理之日起 ${workingDaysOf(order)} 个工作日，按现有的节假日安排计至${chineseDate(dueOn)}。补充材料所用时间不计算在内。`,
    );
  } else {
    paper.prose(
      `${application}，本机构决定${order.acceptedOn ? '不予办理，并终止程序' : '不予受理'}。理由如下：\n${note}`,
    );
    paper.prose(settlementOf(order));
  }
  close(paper, dossier, [], beijingDay(at), stamp);
  return paper.finish(`${title} · ${order.no}`);
}
