import type { enums } from '#generated/enums';
import { DEVICE_TEXTS, METHOD_TEXTS, OUTCOME_TEXTS, PAGE_TEXTS, TYPE_TEXTS } from '#rules/evidence-texts';
import { SCENE_TEXTS } from '#rules/guided';
import { RESULT_TEXTS } from '#rules/observations';
import { FOLLOWING_TEXTS, ROW_STATE_TEXTS } from '#rules/row-texts';
import type { Text } from '#rules/text';
import { ACCOUNT_ENUM_LABELS } from './account-enums';
import { JUDICIAL_ENUM_LABELS } from './judicial-enums';
import { MONEY_ENUM_LABELS } from './money-enums';
import { MONITORING_ENUM_LABELS } from './monitoring-enums';
import { WEBSITE_ENUM_LABELS } from './website-enums';
import { FILE_ROLE_TEXTS } from './file-roles';

export type EnumName = keyof typeof enums;

/** Words that several pages share. A new value of one of these enums fails compilation until it has words. */
export const ENUM_LABELS = {
  ...ACCOUNT_ENUM_LABELS,
  ...MONEY_ENUM_LABELS,
  ...JUDICIAL_ENUM_LABELS,
  ...MONITORING_ENUM_LABELS,
  ...WEBSITE_ENUM_LABELS,
  CaptureType: TYPE_TEXTS,
  Device: DEVICE_TEXTS,
  EvidenceType: TYPE_TEXTS,
  GuidedScene: SCENE_TEXTS,
  GuidedStatus: {
    waiting: { zh: '等待录制和上传', en: 'Waiting for the upload' },
    expired: { zh: '链接已过期', en: 'Link expired' },
    checking: { zh: '正在核对', en: 'Being checked' },
    preserved: { zh: '已保全', en: 'Preserved' },
  },
  GuidedVerdict: RESULT_TEXTS,
  PageKind: PAGE_TEXTS,
  SceneType: TYPE_TEXTS,
  UploadType: TYPE_TEXTS,
  ShareStatus: {
    open: { zh: '有效', en: 'Open' },
    expired: { zh: '已过期', en: 'Expired' },
    revoked: { zh: '已撤销', en: 'Revoked' },
  },
  CaseFileStatus: {
    open: { zh: '在办', en: 'Open' },
    closed: { zh: '已结案', en: 'Closed' },
    archived: { zh: '已归档', en: 'Archived' },
  },
  CaseAccess: {
    write: { zh: '可编辑', en: 'Can edit' },
    read: { zh: '仅查看', en: 'Read only' },
  },
  ClientKind: {
    organization: { zh: '单位', en: 'Organization' },
    person: { zh: '个人', en: 'Person' },
  },
  Following: FOLLOWING_TEXTS,
  RowState: ROW_STATE_TEXTS,
  Method: METHOD_TEXTS,
  Outcome: OUTCOME_TEXTS,
  ChainMode: {
    log: { zh: '经签名的默克尔树日志', en: 'Signed Merkle log' },
    evm: { zh: '日志，锚定于 EVM 链', en: 'Log, anchored on an EVM chain' },
  },
  Status: {
    queued: { zh: '排队中', en: 'Queued' },
    collecting: { zh: '取证中', en: 'Collecting' },
    uploading: { zh: '封存中', en: 'Sealing' },
    awaitingConfirmation: { zh: '待确认', en: 'To confirm' },
    awaitingPayment: { zh: '待付费', en: 'To pay' },
    collected: { zh: '已保全', en: 'Preserved' },
    failed: { zh: '取证失败', en: 'Failed' },
    cancelled: { zh: '已取消', en: 'Cancelled' },
  },
  BatchStatus: {
    running: { zh: '进行中', en: 'Running' },
    paused: { zh: '已暂停', en: 'Paused' },
    finished: { zh: '已结束', en: 'Finished' },
  },
  FeedbackReason: {
    missingContent: { zh: '内容缺失', en: 'Content is missing' },
    wrongPage: { zh: '不是我看到的页面', en: 'Not the page that I see' },
    wrongReading: { zh: '识别结果有误', en: 'Something was misread' },
    unplayable: { zh: '视频无法播放', en: 'The video does not play' },
    other: { zh: '其他', en: 'Something else' },
  },
  Stage: {
    preparing: { zh: '检查环境', en: 'Checking the environment' },
    loading: { zh: '加载页面', en: 'Loading the page' },
    scrolling: { zh: '滚动页面', en: 'Scrolling' },
    recording: { zh: '记录内容', en: 'Recording' },
    archiving: { zh: '生成存档', en: 'Archiving' },
  },
  FileRole: FILE_ROLE_TEXTS,
  CustodyAction: {
    created: { zh: '创建', en: 'Created' },
    sealed: { zh: '封存', en: 'Sealed' },
    confirmed: { zh: '确认', en: 'Confirmed' },
    cancelled: { zh: '取消', en: 'Cancelled' },
    retried: { zh: '重试', en: 'Retried' },
    edited: { zh: '修改名称、标签或备注', en: 'Name, labels or remark changed' },
    viewed: { zh: '查看', en: 'Viewed' },
    opened: { zh: '他人调阅', en: 'Opened by another' },
    submitted: { zh: '提交给机构', en: 'Submitted to an office' },
    withdrawn: { zh: '从订单中撤回', en: 'Withdrawn from an order' },

    paid: { zh: '付费', en: 'Paid for' },
    shared: { zh: '分享', en: 'Shared' },
    unshared: { zh: '撤销分享', en: 'Share revoked' },
    viewedByShare: { zh: '经分享链接查看', en: 'Viewed through a share' },
    downloadedByShare: { zh: '经分享链接下载', en: 'Downloaded through a share' },
    downloaded: { zh: '下载', en: 'Downloaded' },
    deleted: { zh: '删除', en: 'Deleted' },
    restored: { zh: '恢复', en: 'Restored' },
    purged: { zh: '文件已清除', en: 'Files removed' },
  },
} satisfies { [Name in EnumName]?: Record<(typeof enums)[Name][number], Text> };
