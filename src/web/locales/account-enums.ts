import { enums } from '#generated/enums';
import type { AgreementKind } from '#generated/types';
import { ROLE_TEXTS, WAY_TEXTS } from '#rules/account-texts';
import { OPERATOR_WAY_TEXTS } from '#rules/operator-access';
import { AGREEMENT_PAGES } from '#rules/site-pages';
import type { Text } from '#rules/text';

export const ACCOUNT_ENUM_LABELS = {
  Role: ROLE_TEXTS,
  AssignableRole: ROLE_TEXTS,
  SignInWay: WAY_TEXTS,
  ThirdParty: WAY_TEXTS,
  BindingProvider: WAY_TEXTS,
  OperatorWay: OPERATOR_WAY_TEXTS,
  AccountStatus: {
    active: { zh: '正常', en: 'Active' },
    disabled: { zh: '已停用', en: 'Disabled' },
    closed: { zh: '已注销', en: 'Closed' },
  },
  Scope: {
    read: { zh: '查看和下载证据', en: 'Read and download evidence' },
    preserve: { zh: '发起取证和存证', en: 'Preserve evidence' },
    manage: { zh: '修改和删除证据', en: 'Edit and delete evidence' },
    cases: { zh: '管理案件和客户', en: 'Keep cases and clients' },
    bundles: { zh: '制作和下载证据册', en: 'Make and download court bundles' },
    orders: { zh: '办理司法服务订单', en: 'Place and follow judicial orders' },
    extension: { zh: '通过浏览器扩展取证', en: 'Preserve from the browser extension' },
  },
  AgreementKind: Object.fromEntries(
    enums.AgreementKind.map((kind) => [kind, AGREEMENT_PAGES[kind].title]),
  ) as Record<AgreementKind, Text>,
  VerificationMethod: {
    card: { zh: '身份证审核', en: 'Identity card' },
    face: { zh: '支付宝人脸核验', en: 'Alipay face check' },
    licence: { zh: '企业认证', en: 'Enterprise' },
  },
  VerificationStatus: {
    pending: { zh: '待审核', en: 'Awaiting review' },
    checking: { zh: '等待刷脸', en: 'Awaiting the face check' },
    approved: { zh: '已通过', en: 'Approved' },
    rejected: { zh: '未通过', en: 'Rejected' },
    withdrawn: { zh: '已撤回', en: 'Withdrawn' },
    revoked: { zh: '已撤销', en: 'Revoked' },
    superseded: { zh: '已被新认证取代', en: 'Superseded' },
  },
  Gender: {
    female: { zh: '女', en: 'Female' },
    male: { zh: '男', en: 'Male' },
  },
  MessageKind: {
    capture: { zh: '取证', en: 'Captures' },
    review: { zh: '审核与答复', en: 'Reviews and answers' },
    money: { zh: '费用', en: 'Money' },
    monitoring: { zh: '监测', en: 'Monitoring' },
    judicial: { zh: '司法服务', en: 'Judicial orders' },
    custody: { zh: '调阅', en: 'Staff access' },
  },
  WebhookEvent: {
    'evidence.sealed': { zh: '证据已封存', en: 'Evidence sealed' },
    'evidence.failed': { zh: '取证失败', en: 'Capture failed' },
    'batch.finished': { zh: '批量任务结束', en: 'Batch finished' },
    'identity.reviewed': { zh: '实名认证有结果', en: 'Verification decided' },
    'monitor.found': { zh: '监测有发现', en: 'A monitor found something' },
    'monitor.failing': { zh: '监测连续失败', en: 'A monitor keeps failing' },
    'judicial.moved': { zh: '司法订单状态变化', en: 'Judicial order moved' },
    ping: { zh: '测试', en: 'Test' },
  },
  DeliveryStatus: {
    delivered: { zh: '已送达', en: 'Delivered' },
    waiting: { zh: '等待发送', en: 'Waiting' },
    retrying: { zh: '将重试', en: 'To be retried' },
    failed: { zh: '已放弃', en: 'Given up' },
  },
  DictionaryGroup: {
    branding: { zh: '品牌', en: 'Branding' },
    contact: { zh: '联系方式', en: 'Contact' },
    access: { zh: '注册与准入', en: 'Access' },
    agreements: { zh: '协议', en: 'Agreements' },
    sms: { zh: '阿里云短信', en: 'Aliyun SMS' },
    wechat: { zh: '微信登录', en: 'WeChat' },
    oidc: { zh: 'OpenID Connect', en: 'OpenID Connect' },
    bridge: { zh: '宿主网站', en: 'Host site' },
    alipay: { zh: '支付宝', en: 'Alipay' },
    payment: { zh: '收款', en: 'Payment' },
    bank: { zh: '银行转账', en: 'Bank transfer' },
    wechatPay: { zh: '微信支付', en: 'WeChat Pay' },
    search: { zh: '搜索服务', en: 'Search engine' },
    mail: { zh: '邮件', en: 'E-mail' },
  },
};
