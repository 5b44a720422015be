// What the pages and the certificate both say about proofs from trust services.
import type { ConflictKind, LogConflict, PartyKind, Proof } from '#generated/types';
import { formatDuration } from './format';
import { fill, inEachLocale, type Text } from './text';

export const OUTSIDE_PROOF_TEXTS: Record<PartyKind, Text> = {
  authority: { zh: '外部时间戳', en: 'Outside timestamp' },
  witness: { zh: '见证方联署', en: 'Cosignature' },
  chain: { zh: '链上锚定', en: 'Chain anchor' },
};

export const BLOCK: Text = { zh: '区块 {blockNumber}', en: 'block {blockNumber}' };

export const OWN_TIME_ONLY: Text = {
  zh: '各方只证明本记录在其所示时间已经存在，不为更早的封存时间作证；封存时间是平台自己的陈述。',
  en: "Each party vouches only that this record existed by the time shown for it. The earlier sealing time is the platform's own statement.",
};

/** Trust services usually take minutes. A longer gap is pointed out. */
const USUAL_DELAY_SECONDS = 3600;

const LATE: Text = {
  zh: '最早的独立证明比平台所述的时间晚 {delay}。对于这段时间，只有平台自己的陈述。',
  en: "The earliest independent proof is {delay} later than the time that the platform states. That gap rests on the platform's word alone.",
};

export const describeDelay = (seconds: number): Text =>
  seconds < 1
    ? { zh: '不到 1 秒', en: 'under a second' }
    : inEachLocale((locale) => formatDuration(seconds, locale));

export const lateNotice = (seconds: number): Text | undefined =>
  seconds > USUAL_DELAY_SECONDS ? fill(LATE, { delay: describeDelay(seconds) }) : undefined;

export function lateNoticeOf({ timestampAt, outsideProofs }: Proof) {
  if (outsideProofs.length === 0) return undefined;
  const times = outsideProofs.map(({ time }) => Date.parse(time));
  return lateNotice((Math.min(...times) - Date.parse(timestampAt)) / 1000);
}

export const AFTER_REFUSAL: Text = {
  zh: '请先查明原因。若数据曾被复制或回滚，请停止所有进程并运行 `yinzheng reopen`，以免继续签署这份历史。',
  en: 'Find out why. If the data was copied or rolled back, stop every process and run `yinzheng reopen`, so that no more of this history is signed.',
};

const REFUSED_OURS: Record<ConflictKind, Text> = {
  fork: {
    zh: '见证方 {refusedBy} 拒绝了本系统的日志 {origin}：它联署过同为 {heldSize} 条、但内容不同的历史。',
    en: 'The witness {refusedBy} refused our log {origin}: it has cosigned another history of the same size, {heldSize}.',
  },
  inconsistent: {
    zh: '见证方 {refusedBy} 拒绝了本系统的日志 {origin}：现有的 {offeredSize} 条记录不是它所联署的 {heldSize} 条的延续。',
    en: 'The witness {refusedBy} refused our log {origin}: at size {offeredSize}, it does not continue what was cosigned at size {heldSize}.',
  },
  rollback: {
    zh: '见证方 {refusedBy} 拒绝了本系统的日志 {origin}：它已联署到 {heldSize} 条，而本系统只有 {offeredSize} 条。数据库可能被回滚过。',
    en: 'The witness {refusedBy} refused our log {origin}: it has cosigned size {heldSize}, and ours is only {offeredSize}. The database may have been rolled back.',
  },
};

/** Checkpoints are public and anyone can send one, so only a fork proves the log at fault. */
const REFUSED_THEIRS: Record<ConflictKind, Text> = {
  fork: {
    zh: '已拒绝日志 {origin}：其密钥签署了同为 {heldSize} 条的两份不同历史。这两个检查点就是分叉的证据。',
    en: 'We refused the log {origin}: its key has signed two different histories of size {heldSize}. The two checkpoints prove a fork.',
  },
  inconsistent: {
    zh: '已拒绝日志 {origin}：从 {heldSize} 条到 {offeredSize} 条的一致性证明无效。该日志已分叉，或有人提交了错误的证明。',
    en: 'We refused the log {origin}: the proof from size {heldSize} to {offeredSize} fails. It has forked, or someone sent a wrong proof.',
  },
  rollback: {
    zh: '已拒绝日志 {origin}：已联署到 {heldSize} 条，却收到只有 {offeredSize} 条的检查点。该日志被回滚过，或有人重发了旧检查点。',
    en: 'We refused the log {origin}: after size {heldSize}, it offered size {offeredSize}. It was rolled back, or someone sent an old checkpoint again.',
  },
};

export const describeConflict = ({
  kind,
  origin,
  refusedBy = '',
  heldSize,
  offeredSize,
}: LogConflict): Text =>
  fill((refusedBy ? REFUSED_OURS : REFUSED_THEIRS)[kind], { origin, refusedBy, heldSize, offeredSize });
