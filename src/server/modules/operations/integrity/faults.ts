import type { IntegrityFault } from '#generated/types';
import { fill, type Text, type TextValues } from '#rules/text';

const FAULT_TEXTS = {
  logKey: {
    zh: '日志的验证公钥与密钥库中的不符。',
    en: "The log's verifier key is not the one in the keyring.",
  },
  logGap: { zh: '日志缺少记录 {which}。', en: 'The log has lost entry {which}.' },
  logEntry: {
    zh: '日志记录 {which} 与树中的叶子不符。',
    en: 'Log entry {which} does not match its leaf in the tree.',
  },
  logNode: {
    zh: '树节点 {which}（层/序号）缺失，或与其下的节点不符。',
    en: 'Tree node {which} (level/index) is missing, or does not match the nodes below it.',
  },
  logSize: {
    zh: '日志自称有 {size} 条记录，但存有超出此数的记录或检查点。',
    en: 'The log states {size} {size, plural, one {entry} other {entries}}, but holds entries or checkpoints beyond them.',
  },
  checkpointSignature: {
    zh: '检查点 {which} 没有日志密钥的有效签名。',
    en: "Checkpoint {which} has no valid signature of the log's key.",
  },
  checkpointRoot: {
    zh: '检查点 {which} 的大小或根与签名内容或树不符。',
    en: 'The size or root of checkpoint {which} differs from what was signed, or from the tree.',
  },
  logUnclaimed: {
    zh: '日志记录 {which} 不属于任何清单或保管链：有记录被删除或改写。',
    en: 'Log entry {which} belongs to no manifest or custody chain, so one was removed or rewritten.',
  },
  ledgerBooks: {
    zh: '账簿 {which} 与订单、扣费及钱包不符。',
    en: 'The ledger differs from the orders, charges and wallets in the book {which}.',
  },
  ledgerWallets: {
    zh: '{count} 个钱包与其流水不符。',
    en: 'Wallets that differ from their ledger rows: {count}.',
  },
  ledgerRow: {
    zh: '流水 {which} 的余额与其金额及上一条流水不符。',
    en: 'The balance of ledger row {which} does not follow from its amount and the row before.',
  },
  manifestUnreadable: { zh: '清单缺失或无法读取。', en: 'The manifest is missing, or cannot be read.' },
  manifestChanged: { zh: '清单与其摘要不符。', en: 'The manifest does not match its digest.' },
  manifestForeign: { zh: '清单属于另一项证据。', en: 'The manifest is that of other evidence.' },
  manifestUnlogged: {
    zh: '清单的日志记录缺失、摘要不符，或不在任何检查点之内。',
    en: "The manifest's log entry is missing, holds another digest, or is under no checkpoint.",
  },
  timestampInvalid: {
    zh: '{which} 的时间戳对此清单及所记时间验证不通过。',
    en: 'The timestamp of {which} does not verify for this manifest and the recorded time.',
  },
  timestampMissing: {
    zh: '没有本平台密钥签发的时间戳。',
    en: "No timestamp is signed with this installation's key.",
  },
  sealingTime: {
    zh: '所示的封存时间与时间戳不符。',
    en: "The sealing time that is shown is not the timestamp's.",
  },
  custodyBroken: {
    zh: '保管链在事件 {seq} 处断开：该事件或前一事件被改动或删除。',
    en: 'The custody chain breaks at event {seq}: it, or the one before, was changed or removed.',
  },
  custodyHead: {
    zh: '保管链的末尾与所记的链头不符。',
    en: 'The custody chain does not end at its recorded head.',
  },
  custodyLogged: {
    zh: '保管事件 {seq} 与记入日志的链头不符。',
    en: 'Custody event {seq} is not the head that was entered in the log.',
  },
  custodySeal: {
    zh: '保管链没有记载此清单的封存。',
    en: 'The custody chain does not record the sealing of this manifest.',
  },
  fileRecord: {
    zh: '{which} 的数据库记录缺失、与清单不符，或已被标记为待清除。',
    en: 'The database row of {which} is missing, differs from the manifest, or is marked for removal.',
  },
  fileMissing: {
    zh: '{path}（对象 {id}）已不在存储中。',
    en: '{path} (blob {id}) is missing from the store.',
  },
  fileUnreadable: {
    zh: '{path}（对象 {id}）无法读取：{reason}。',
    en: '{path} (blob {id}) cannot be read: {reason}.',
  },
  fileChanged: {
    zh: '{path}（对象 {id}）与封存时不符：{which}。',
    en: '{path} (blob {id}) is not as it was sealed: {which}.',
  },
} satisfies Record<string, Text>;

const MORE = { zh: '{named} 及另外 {more} 项', en: '{named} and {more} more' };
const NAMED = 10;

type Code = keyof typeof FAULT_TEXTS;

/** A unit has at most one fault of each code. */
export type Fault = Omit<IntegrityFault, 'subject'>;

export const fault = (code: Code, values: TextValues = {}): Fault => ({
  code,
  problem: fill(FAULT_TEXTS[code], values),
});

/** One fault that names the items, or none if there is no item. `total` counts those that were not fetched too. */
export function faultOf(code: Code, items: (string | number)[], total = items.length): Fault[] {
  if (items.length === 0) return [];
  const named = items.slice(0, NAMED).join(', ');
  return [fault(code, { which: total > NAMED ? fill(MORE, { named, more: total - NAMED }) : named })];
}
