// What a new office starts with. Its staff answer for the words, and can change them all.
import type { MatterTemplate } from '#generated/types';

const NOTARIAL_NOTICE = [
  '一、保全证据公证证明的是所保全的电子数据或物品在保全时的状况及保全的过程，不对其内容是否真实、是否构成侵权作出认定。是否采信，由受理案件的机关决定。',
  '二、申请人应当如实说明情况，提供真实、合法、充分的材料。提供虚假材料或者利用公证书从事欺诈的，依法承担法律责任。',
  '三、申请人有权申请承办人员回避，有权在公证书出具前撤回申请，认为公证书有错误的，可以向本处提出复查。',
  '四、本处认为材料不足的，可以要求补充，补充所用时间不计入办理期限。不予办理或者终止公证的，本处书面告知理由。',
  '五、申请材料和所涉证据归入公证档案，由本处依法保存。',
].join('\n');

const COMMON_QUESTIONS = ['申请人与所保全的事项有何利害关系？', '是否已就同一事项向其他机构提出申请？'];

export const FIRST_TEMPLATES: Omit<MatterTemplate, 'id' | 'isActive'>[] = [
  {
    service: 'notarization',
    name: '保全证据（电子数据）',
    questions: [...COMMON_QUESTIONS, '证据由谁、以何种方式取得？是否使用了他人的账号或者侵入了他人的系统？'],
    notice: NOTARIAL_NOTICE,
    wording: [
      '申请人{applicant}于{date}向本处申请，对{holder}通过电子数据保全平台固定的电子数据办理保全证据公证。申请用途：{purpose}',
      '附件所列 {count} 份电子数据提交本处时，经平台重新核验，时间和结果见附件。',
      '兹证明：附件所列电子数据与其封存时的摘要一致。上述数据由{holder}自行通过平台取得，本公证书不对其内容的真实性作出证明。',
    ].join('\n'),
  },
  {
    service: 'purchase',
    name: '保全证据（购买行为）',
    questions: [...COMMON_QUESTIONS, '所购商品是否属于禁止或者限制流通的物品？'],
    notice: NOTARIAL_NOTICE,
    wording: [
      '申请人{applicant}于{date}向本处申请，对网络购物的过程和所得物品办理保全证据公证。申请用途：{purpose}',
      '本处依申请完成了下单、付款、收货、开箱和封存，过程和记录人如下表。',
      '兹证明：附件所列 {count} 份记录为上述过程中取得，与实际情况相符。',
    ].join('\n'),
  },
  {
    service: 'seal',
    name: '保全证书加盖印章',
    questions: [],
    notice: '本处核验证据包后，在保全证书上加盖电子印章。盖章不是公证，不对证据内容的真实性作出证明。',
    wording:
      '应{applicant}于{date}提出的申请，本处通过平台核验了附件所列 {count} 份电子数据的证据包，并在其保全证书上加盖本处电子印章。\n本说明不是公证书，不对证据内容的真实性作出证明。',
  },
  {
    service: 'appraisal',
    name: '电子数据完整性鉴定',
    questions: ['基本案情是什么？', '请求鉴定的具体事项是什么？', '是否属于重新鉴定？'],
    notice: [
      '一、鉴定意见属于专家的专业意见，是否采信由办案机关决定。',
      '二、受材料或者技术条件所限，并非所有鉴定都能得出明确的意见。',
      '三、鉴定独立、客观地进行，意见可能对委托人有利，也可能不利。',
      '四、委托人对所提供材料的真实性、合法性负责。补充材料所用时间不计入鉴定时限。',
    ].join('\n'),
    wording:
      '受{applicant}于{date}的委托，对附件所列 {count} 份电子数据进行检验。鉴定用途：{purpose}\n各份数据经平台核验，核验涉及文件摘要、证据包签名、时间戳、日志收录和保管链。',
  },
];
