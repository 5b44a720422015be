import type { Text } from '#rules/text';

export const IDENTITY_TEXTS = {
  title: { zh: '实名认证', en: 'Real-name verification' },
  about: {
    zh: '认证后，此后的证据和证书将使用实名，不再标注“名称未经实名核验”。已封存的证据不变。',
    en: 'Once verified, later evidence and certificates carry your legal name, without the note "name not verified". What is sealed already stays as it is.',
  },
  card: { zh: '个人认证（身份证）', en: 'As a person, by identity card' },
  face: { zh: '个人认证（支付宝刷脸）', en: 'As a person, by Alipay face check' },
  enterprise: { zh: '企业认证', en: 'As an enterprise' },
  encrypted: {
    zh: '号码和图片加密保存，只有审核人员可以查看，每次查看都有记录。',
    en: 'The number and the pictures are stored encrypted. Only a reviewer can see them, and each look is recorded.',
  },
  front: { zh: '身份证人像面', en: "The card's portrait side" },
  back: { zh: '身份证国徽面', en: "The card's emblem side" },
  enterpriseName: { zh: '企业名称', en: 'Name on the licence' },
  name: { zh: '实名', en: 'Legal name' },
  licence: { zh: '营业执照', en: 'Business licence' },
  submit: { zh: '提交审核', en: 'Submit for review' },
  reason: { zh: '原因', en: 'Reason' },
  withdraw: { zh: '撤回申请', en: 'Withdraw' },
  withdrawQuestion: { zh: '撤回后可以重新提交。', en: 'You can apply again afterwards.' },
  withdrawn: { zh: '已撤回', en: 'Withdrawn' },
  resume: { zh: '继续刷脸', en: 'Go on with the face check' },
  faceAbout: {
    zh: '您的姓名和身份证号将发送给支付宝，用于人脸核验。',
    en: 'Your name and identity number are sent to Alipay for the check.',
  },
  faceOff: {
    zh: '本平台未开通支付宝人脸核验，请改用身份证认证。',
    en: "This platform has not set up Alipay's face check. Use your identity card instead.",
  },
  start: { zh: '开始核验', en: 'Start the check' },
  scan: {
    zh: '用支付宝扫描二维码，完成刷脸。通过后本页会自动更新。',
    en: 'Scan this with Alipay, and follow its face check. This page notices when you have passed.',
  },
  copyLink: {
    zh: '微信中打不开支付宝：复制链接，到浏览器中打开',
    en: 'WeChat blocks Alipay: copy the link, and open it in a browser',
  },
  open: { zh: '在本机打开支付宝页面', en: "Open Alipay's page on this device" },
  notYet: {
    zh: '支付宝尚未确认通过。如刷脸失败，可再次扫码，或撤回后更正姓名和号码。',
    en: 'Alipay has not confirmed it yet. If it failed, scan again, or withdraw it to correct the name or the number.',
  },
  reviews: { zh: '实名审核', en: 'Verifications' },
  reviewsAbout: { zh: '待审核的申请排在最前。', en: 'Those that wait for review come first.' },
  reveal: { zh: '查看号码和图片', en: 'Show the number and the pictures' },
  revealAbout: {
    zh: '查看会记入审计记录。请核对图片与所填的名称和号码是否一致。',
    en: 'The audit trail records that you looked. Check that the pictures match the name and the number.',
  },
  picture: { zh: '提交的图片 {position}', en: 'Submitted picture {position}' },
  approve: { zh: '通过', en: 'Approve' },
  approveAbout: {
    zh: '此后该账户的证据和证书将标明“{name}”已经实名核验。',
    en: 'The account\'s later evidence and certificates will state that "{name}" is verified.',
  },
  approveOwnAbout: {
    zh: '只有唯一的运营者可以通过自己的申请。此后可以申请司法服务，由机构核对身份；证据仍标注“名称未经实名核验”。',
    en: 'You can approve your own application only as the sole operator. You can then apply for judicial services, and the office checks who you are. Evidence still says "name not verified".',
  },
  selfApproved: { zh: '由本人审核', en: 'Approved by its applicant' },
  toReview: { zh: '前往审核', en: 'Go to its review' },
  reject: { zh: '驳回', en: 'Reject' },
  revoke: { zh: '撤销认证', en: 'Revoke' },
  reasonHelp: { zh: '申请人会看到。', en: 'The applicant will see it.' },
  decided: { zh: '已处理', en: 'Done' },
} satisfies Record<string, Text>;
