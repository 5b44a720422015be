import type { OutsideParty, PartyKind } from '#generated/types';
import type { Text } from '#rules/text';

export const TEXTS = {
  title: { zh: '独立作证', en: 'Independent parties' },
  about: {
    zh: '本系统所有平台共用，在服务器的环境变量中设置。某一方不可用时，封存照常进行，其证明稍后补上，并载明真实时间。时间戳机构的“待作证”不含设置它之前的证据，除非为其补盖。',
    en: "Shared by every platform here, and set in the server's environment. While a party is down, sealing goes on, and its proof is added later with its true time. An authority's backlog leaves out evidence from before it was set up, until you ask for that.",
  },
  none: {
    zh: '尚未设置任何独立方：时间戳和日志仅由本平台自行签发。设置方法见 docs/independence.md。',
    en: 'No party is set up, so only this platform vouches for its timestamps and its log. See docs/independence.md.',
  },
  service: { zh: '作证方', en: 'Party' },
  state: { zh: '状态', en: 'State' },
  backlog: { zh: '待作证', en: 'Backlog' },
  lastSuccess: { zh: '最近成功', en: 'Last success' },
  lastProblem: { zh: '最近问题', en: 'Last problem' },
  addMissing: { zh: '为已有证据补盖时间戳', en: 'Timestamp existing evidence' },
  addQuestion: {
    zh: '将为每份证据向每个尚未盖戳的机构各申请一次，机构可能按次收费。时间戳载明的是现在的时间。',
    en: "Each authority is asked once for each record that it has not stamped, and may charge for it. The tokens bear today's time.",
  },
  asked: { zh: '正在等待 {waiting} 个时间戳。', en: 'Timestamps now awaited: {waiting}.' },
  seen: {
    zh: '经签名的检查点（首次 {first}，最近 {last}）',
    en: 'Signed checkpoints (first seen {first}, last {last})',
  },
  witnessing: { zh: '与其他系统互相见证', en: 'Witnessing between installations' },
  toBeWitnessed: {
    zh: '请为本系统见证的一方，将此加入其 YINZHENG_WITNESSED_LOGS：',
    en: 'Whoever witnesses this installation adds this to their YINZHENG_WITNESSED_LOGS:',
  },
  toWitness: {
    zh: '请由本系统见证的一方，将此加入其 YINZHENG_WITNESSES：',
    en: 'Whoever is witnessed by this installation adds this to their YINZHENG_WITNESSES:',
  },
  witnessedLog: { zh: '本系统见证的日志', en: 'Log witnessed here' },
  entries: { zh: '条目', en: 'Entries' },
  lastCosigned: { zh: '最近联署', en: 'Last cosigned' },
} satisfies Record<string, Text>;

export const KINDS: Record<PartyKind, Text> = {
  authority: { zh: '时间戳机构', en: 'Timestamp authority' },
  witness: { zh: '日志见证方', en: 'Witness' },
  chain: { zh: '区块链', en: 'Chain' },
};

export const STATES: Record<OutsideParty['state'], Text & { color?: string }> = {
  untried: { zh: '尚未联系', en: 'Not asked yet' },
  working: { zh: '正常', en: 'Working', color: 'green' },
  failing: { zh: '故障', en: 'Failing', color: 'red' },
};
