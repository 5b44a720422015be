// Every kind of background job. Its handler is in the module that owns the work, and `job-handlers.ts` collects them.
import * as z from 'zod';
import { LOCALES, type Text } from '#rules/text';
import type { Config } from '../config';

interface RetryRule {
  retryLimit: number;
  /** Seconds. With `retryBackoff` it doubles at each attempt. */
  retryDelay?: number;
  retryBackoff?: boolean;
  /** After `retryLimit` it is still tried once a minute. */
  neverGivesUp?: boolean;
}

const FOR_A_DAY: RetryRule = { retryLimit: 16, retryDelay: 1, retryBackoff: true };
const UNTIL_DONE: RetryRule = { retryLimit: 5, retryDelay: 1, retryBackoff: true, neverGivesUp: true };
const EVERY_MINUTE: RetryRule = { retryLimit: 0, neverGivesUp: true };
/** For work that has a next occasion of its own. */
const NO_RETRY: RetryRule = { retryLimit: 0 };

export interface JobDefinition {
  /** What the page of failed jobs calls it. */
  title: Text;
  payload: z.ZodType<object>;
  retry: RetryRule;
  /** How many runs at once in each process. One unless given. */
  slots?: (config: Config) => number;
  /** The handler gets a list of up to this many payloads. */
  batchSize?: number;
  /** A run that takes longer fails. Two unless given. */
  timeoutHours?: number;
  /** Runs by itself this often, once for the whole installation. */
  everyMinutes?: number;
  /** None is added while one with the same payload waits. */
  coalesce?: boolean;
  /** Two with the same payload never run at once. */
  exclusive?: boolean;
}

const NOTHING: z.ZodType<object> = z.object({});
const ID = z.object({ id: z.string() });
const OWNER = z.object({ platformId: z.string(), accountId: z.string(), actorId: z.string() });

const ONE_AT_A_TIME = { coalesce: true, exclusive: true };

const scheduled = (everyMinutes: number, title: Text) => ({
  title,
  payload: NOTHING,
  retry: NO_RETRY,
  everyMinutes,
});

/** Names and payloads are stored, in queues and in backups, so those of a release must stay valid. */
const DEFINITIONS = {
  // Evidence
  capture: {
    title: { zh: '网页取证', en: 'Capture a page' },
    payload: NOTHING,
    retry: NO_RETRY,
    slots: (config) => config.captureSlots,
    coalesce: true,
  },
  'spare-capture': {
    title: { zh: '网页取证（备用通道）', en: 'Capture a page in the spare slot' },
    payload: NOTHING,
    retry: NO_RETRY,
    coalesce: true,
  },
  'batch-step': {
    title: { zh: '提交、重试或取消批量任务', en: 'Submit, retry or cancel a batch' },
    payload: ID,
    retry: FOR_A_DAY,
    coalesce: true,
  },
  'complete-holder-capture': {
    title: { zh: '核对并保存扩展程序的取证', en: "Check and store a capture from a holder's browser" },
    payload: ID,
    retry: UNTIL_DONE,
    ...ONE_AT_A_TIME,
  },
  'remote-browser': {
    title: { zh: '运行远程浏览器并保存录制', en: 'Run a remote browser and save its recording' },
    payload: ID,
    retry: UNTIL_DONE,
    slots: (config) => config.remote.slots,
    timeoutHours: 4,
    ...ONE_AT_A_TIME,
  },
  'check-recording': {
    title: { zh: '核对手机录屏中的校验码', en: "Check the codes in a phone's recording" },
    payload: ID,
    retry: UNTIL_DONE,
    ...ONE_AT_A_TIME,
  },
  'bulk-step': {
    title: { zh: '批量处理证据', en: 'File, label or delete many records' },
    payload: ID,
    retry: FOR_A_DAY,
    ...ONE_AT_A_TIME,
  },
  'index-notes': {
    title: { zh: '为名称和备注建立搜索索引', en: 'Enter names and notes in the search index' },
    payload: NOTHING,
    retry: UNTIL_DONE,
    ...ONE_AT_A_TIME,
  },
  'read-evidence': {
    title: { zh: '生成阅读副本并为内容建立索引', en: 'Make reading copies, and index their text' },
    payload: NOTHING,
    retry: UNTIL_DONE,
    ...ONE_AT_A_TIME,
  },
  seal: {
    title: { zh: '封存证据', en: 'Seal evidence' },
    payload: ID,
    retry: FOR_A_DAY,
    batchSize: 100,
  },

  // Trust services. Each has a slot, so that one that is down holds up no other.
  'request-timestamps': {
    title: { zh: '向外部机构申请时间戳', en: 'Ask an authority for timestamps' },
    payload: z.object({ authority: z.string() }),
    retry: UNTIL_DONE,
    slots: (config) => Math.max(1, config.outside.authorities.length),
    ...ONE_AT_A_TIME,
  },
  'backfill-timestamps': {
    title: { zh: '为已有证据补申请时间戳', en: 'Ask for timestamps of existing evidence' },
    payload: z.object({ authority: z.string(), after: z.string().optional() }),
    retry: FOR_A_DAY,
  },
  'request-cosignatures': {
    title: { zh: '请见证方联署检查点', en: 'Ask a witness to cosign' },
    payload: z.object({ witnessKey: z.string() }),
    retry: UNTIL_DONE,
    slots: (config) => Math.max(1, config.outside.witnesses.length),
    ...ONE_AT_A_TIME,
  },
  'anchor-checkpoints': {
    title: { zh: '将检查点锚定到区块链', en: 'Anchor checkpoints on the chain' },
    payload: NOTHING,
    retry: UNTIL_DONE,
    ...ONE_AT_A_TIME,
  },

  // Monitors. Crawls have slots of their own, so that a long one holds up no page's check.
  'watch-page': {
    title: { zh: '检查所监测的网页', en: 'Check a monitored page' },
    payload: ID,
    retry: NO_RETRY,
    slots: (config) => config.monitoring.slots,
    ...ONE_AT_A_TIME,
  },
  'find-copies': {
    title: { zh: '查找文章或图片的副本', en: 'Look for copies of an article or a picture' },
    payload: ID,
    retry: NO_RETRY,
    slots: (config) => config.monitoring.slots,
    ...ONE_AT_A_TIME,
  },
  'announce-findings': {
    title: { zh: '通知监测发现', en: "Announce a monitor's findings" },
    payload: ID,
    retry: FOR_A_DAY,
  },

  // Messages
  'deliver-webhook': {
    title: { zh: '发送 Webhook', en: 'Deliver to a webhook' },
    payload: ID,
    retry: UNTIL_DONE,
    slots: () => 4,
    ...ONE_AT_A_TIME,
  },
  mail: {
    title: { zh: '发送消息邮件', en: 'Send messages by e-mail' },
    payload: OWNER,
    retry: FOR_A_DAY,
  },
  'mail-account-notice': {
    title: { zh: '发送账户安全提醒', en: 'E-mail a notice about an account' },
    payload: z.object({
      platformId: z.string(),
      to: z.string(),
      locale: z.enum(LOCALES),
      text: z.object({ zh: z.string(), en: z.string() }),
    }),
    retry: FOR_A_DAY,
  },
  'case-mail': {
    title: { zh: '发送案情答复邮件', en: "Send a case's answer by e-mail" },
    payload: ID,
    retry: FOR_A_DAY,
  },

  // Money and judicial orders
  'pay-refunds': {
    title: { zh: '执行退款', en: 'Pay refunds' },
    payload: NOTHING,
    retry: EVERY_MINUTE,
    ...ONE_AT_A_TIME,
  },
  'pay-from-recharge': {
    title: { zh: '用到账的款项支付订单', en: 'Pay an order from its recharge' },
    payload: z.object({ rechargeId: z.string(), id: z.string(), payer: OWNER }),
    retry: FOR_A_DAY,
  },
  'check-order': {
    title: { zh: '核验订单的证据', en: "Verify an order's evidence" },
    payload: ID,
    retry: FOR_A_DAY,
    slots: () => 2,
  },
  'seal-document': {
    title: { zh: '为机构文书盖章', en: "Seal an office's document" },
    payload: z.object({ id: z.string(), kind: z.enum(['accepted', 'refusal', 'issued']) }),
    retry: FOR_A_DAY,
    slots: () => 2,
  },

  // Court bundles. With two slots, a long build holds up nobody else's.
  'build-bundle': {
    title: { zh: '生成证据册', en: 'Build a court bundle' },
    payload: ID,
    retry: UNTIL_DONE,
    slots: () => 2,
    ...ONE_AT_A_TIME,
  },

  'queue-due-work': scheduled(1, { zh: '安排到期的任务', en: 'Queue the work that is due' }),
  'check-orders': scheduled(1, { zh: '查询未完成的订单', en: 'Ask about open orders' }),
  'sweep-live': scheduled(1, {
    zh: '取消无人等候的远程浏览器',
    en: 'Cancel remote browsers that nobody waits for',
  }),
  'sweep-recordings': scheduled(10, { zh: '封存被遗弃的现场录制', en: 'Seal abandoned on-site recordings' }),
  scrub: scheduled(1, { zh: '复核证据的完整性', en: 'Scrub the evidence' }),
  'sweep-evidence': scheduled(5, { zh: '补封遗漏的证据', en: 'Seal evidence that was missed' }),
  'sweep-imports': scheduled(5, { zh: '清理过期的导入', en: 'Remove expired imports' }),
  'purge-evidence': scheduled(5, { zh: '清除已删除的证据', en: 'Purge deleted evidence' }),
  'sweep-attachments': scheduled(5, {
    zh: '清理过期的文件和附件',
    en: 'Remove expired files and attachments',
  }),
  housekeeping: scheduled(10, { zh: '数据库维护', en: 'Database housekeeping' }),
  'log-custody': scheduled(60, { zh: '将保管链记入日志', en: 'Enter custody chains in the log' }),
  'sweep-notifications': scheduled(60, { zh: '清理旧消息', en: 'Clear out old messages' }),
  'sweep-selections': scheduled(60, { zh: '清理过期的选择', en: 'Remove old selections' }),
  'sweep-monitoring': scheduled(60, { zh: '清理旧的监测记录', en: "Clear out monitors' old runs" }),
  'sweep-website': scheduled(60, { zh: '清理过期案情和图片', en: 'Remove old cases and unused pictures' }),
  'erase-accounts': scheduled(60, { zh: '清除已注销账户', en: 'Erase closed accounts' }),
} satisfies Record<string, JobDefinition>;

export type JobName = keyof typeof DEFINITIONS;
export type PayloadOf<Name extends JobName> = z.infer<(typeof DEFINITIONS)[Name]['payload']>;

export const JOBS: Record<JobName, JobDefinition> = DEFINITIONS;
export const JOB_NAMES = Object.keys(JOBS) as JobName[];

/** One attempt at a job. `fence` tells whether it may still write. */
export interface JobRun {
  id: string;
  /** Aborts at shutdown, after a timeout or a cancellation, and when another process has taken over. */
  signal: AbortSignal;
}

export interface JobHandler<Input, Payload = Input> {
  /** Must be safe to run twice. If more is left to do, it returns when to run again. If it is cut short, it throws. */
  run(input: Input, run: JobRun): Promise<Date | void>;
  /**
   * For work that a table records: the jobs that its rows need now. They are queued at start-up and every
   * minute, so the work survives a discarded job, a restore and a changed setting.
   */
  findDue?(): Promise<Payload[]>;
}

type InputOf<Name extends JobName> = (typeof DEFINITIONS)[Name] extends { batchSize: number }
  ? PayloadOf<Name>[]
  : PayloadOf<Name>;

export type JobHandlers = { [Name in JobName]?: JobHandler<InputOf<Name>, PayloadOf<Name>> };
