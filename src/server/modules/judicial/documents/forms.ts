// What an applicant reads and signs. None of it is issued by the office.
import type { FormKind } from '#generated/types';
import { FORM_TEXTS } from '#rules/judicial-texts';
import { beijingInstant, linesOf, Paper } from '../../../pdf/paper';
import { BODY_WIDTH, PAGE } from '../../../pdf/sheet';
import { beijingDay } from '../../../time';
import { workingDaysOf } from '../calendar/deadlines';
import { chineseDate, filled } from '../placeholders';
import { EXTENSION_DAYS, SERVICES } from '../services';
import type { JudicialRow } from '../tables';
import { withdrawalTermsOf, costsOf, goodsOf, writeItems } from './blocks';
import type { Dossier } from './dossier';
import { agentOf, partiesOf, proofOfIdentity } from './parties';

const PICTURE = { width: 150, height: 76 };

export interface ApplicantSignature {
  picture: Buffer;
  at: Date;
  phone: string;
  actorName: string;
}

function writeParticulars(paper: Paper, dossier: Dossier, matter: string) {
  const { order, items, materials } = dossier;
  paper.facts([
    ...partiesOf(dossier),
    ['联系电话', order.phone],
    [matter, order.name],
    ['用途', order.purpose],
    ...goodsOf(order),
    ['身份证明', proofOfIdentity(order)],
    ['提交的材料', [`电子数据 ${items.length} 份，其他材料 ${materials.length} 份`, ...materials].join('\n')],
    ['文书送达', order.address ? `电子文书，并邮寄纸质文书至：${order.address}` : '电子文书'],
    ...costsOf(order),
  ]);
}

function writeAnswers(paper: Paper, { answers }: JudicialRow) {
  for (const { question, answer } of answers) {
    paper.reserve(50);
    paper.prose(`问：${question}\n答：${answer}`, 0);
    paper.doc.y += 4;
  }
}

const BODIES: Record<FormKind, (paper: Paper, dossier: Dossier, when: string) => void | Promise<void>> = {
  async apply(paper, dossier) {
    writeParticulars(paper, dossier, '公证事项');
    await writeItems(paper, '申请保全的电子数据', dossier.items);
    paper.doc.y += 10;
    const who = dossier.order.firmName ? '代理人保证已获得申请人的授权，' : '申请人保证';
    paper.prose(`${who}以上内容及所提交的材料真实、合法。`);
  },

  acceptance(paper, { order, office }) {
    paper.facts([
      ['申请人', order.applicantName],
      ['代理人', agentOf(order)],
      ['公证事项', order.name],
      ['公证机构', `${office.officeName}\n${office.officeAddress}  ${office.phone}`],
      ['承办公证员', '受理时指派，并告知申请人'],
      ['办理期限', `自受理之日起 ${workingDaysOf(order)} 个工作日，补充材料所用时间不计算在内`],
      ...costsOf(order),
    ]);
    paper.prose(
      `本联由${order.firmName ? '代理人代申请人' : '申请人'}签收，载明受理的条件，不表示申请已被受理。公证机构决定受理的，另行发出加盖其印章、载明承办公证员和办理期限的受理通知书。\n${withdrawalTermsOf(order)}`,
    );
  },

  inform(paper, dossier, when) {
    const { order } = dossier;
    paper.facts([
      ['申请人', order.agentName && order.applicantName],
      ['被告知人', order.agentName ? `代理人 ${agentOf(order)}` : order.applicantName],
      ['公证事项', order.name],
      ['告知方式', '在线书面告知'],
      ['告知时间', when],
    ]);
    paper.prose(`${filled(order.notice, dossier)}\n被告知人已阅读并理解以上内容。`);
  },

  inquiry(paper, { order, office }, when) {
    paper.facts([
      ['时间', when],
      ['地点', '在线（书面询问）'],
      ['询问人', `${office.officeName}（按其拟定的问题）`],
      ['记录人', '平台按被询问人的输入自动记录'],
      [
        '被询问人',
        order.agentName ? `${agentOf(order)}，${order.applicantName}的代理人` : order.applicantName,
      ],
    ]);
    writeAnswers(paper, order);
    paper.prose('以上笔录已经核对，与被询问人的回答一致。');
  },

  async commission(paper, dossier) {
    const { order } = dossier;
    writeParticulars(paper, dossier, '鉴定事项');
    writeAnswers(paper, order);
    paper.section('约定事项');
    paper.prose(
      `鉴定机构在收到委托之日起 ${SERVICES.appraisal.answerDays} 个工作日内决定是否受理，自受理之日起 ${workingDaysOf(order)} 个工作日内完成鉴定，必要时可延长 ${EXTENSION_DAYS} 个工作日。本委托书自鉴定机构发出受理通知书之日起生效。\n${withdrawalTermsOf(order)}`,
    );
    paper.section('风险提示');
    paper.prose(filled(order.notice, dossier));
    await writeItems(paper, '鉴定材料', dossier.items);
  },
};

function writeSignature(paper: Paper, { firmName }: JudicialRow, signature: ApplicantSignature | undefined) {
  const { doc } = paper;
  paper.reserve(PICTURE.height + 80);
  const [top, left] = [doc.y + 14, PAGE.margin + BODY_WIDTH - PICTURE.width];
  doc.y = top + 28;
  paper.write(
    [{ text: firmName ? '代理人或其所在机构（签章）：' : '申请人或代理人（签章）：', style: 'body' }],
    PAGE.margin,
    BODY_WIDTH - PICTURE.width,
    'right',
  );
  if (signature)
    doc.image(signature.picture, left, top, { fit: [PICTURE.width, PICTURE.height], valign: 'center' });
  doc.y = top + PICTURE.height + 4;
  paper.write(
    [{ text: signature ? chineseDate(beijingDay(signature.at)) : '（尚未签署）', style: 'body' }],
    PAGE.margin,
    BODY_WIDTH,
    'right',
  );
  if (!signature) return;
  const { actorName, at, phone } = signature;
  const caution = firmName
    ? '不是签署人本人的数字证书签名。申请人本人未在平台上签署'
    : '不是申请人本人的数字证书签名';
  paper.write(
    linesOf(
      `${actorName}于 ${beijingInstant(at)}以发送至 ${phone} 的短信验证码确认签署。本文件上的数字签名由平台作出，用于固定这一记录，${caution}。`,
      'note',
    ),
  );
}

export async function renderForm(kind: FormKind, dossier: Dossier, signature?: ApplicantSignature) {
  const { order, office } = dossier;
  const title = FORM_TEXTS[kind].zh;
  const paper = new Paper(title, `致：${office.officeName}`, `订单号 ${order.no}`);
  await BODIES[kind](paper, dossier, signature ? beijingInstant(signature.at) : '以签署时间为准');
  writeSignature(paper, order, signature);
  return paper.finish(`${title} · ${order.no}`);
}
