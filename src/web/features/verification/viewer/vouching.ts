// Says who vouches for the time of one record, or of all those in a bundle.
import type { Report, StatedProof } from '#proof';
import { fill, inEachLocale, type Text } from '#rules/text';

const TEXTS = {
  nobody: {
    zh: '保全时间只有该平台自己的陈述，没有独立第三方作证',
    en: "the time of preservation is that platform's own word, and no independent party vouches for it",
  },
  unseen: {
    zh: '其中没有证据包，无从得知有无独立第三方作证',
    en: 'it holds no package, so it does not show whether an independent party vouches',
  },
  trusted: {
    zh: '{parties} 为{which}的存在时间作证',
    en: 'the time by which {which} existed is vouched for by {parties}',
  },
  stated: {
    zh: '据证据包所载，{parties} 为{which}的存在时间作证（本页未核实其身份）',
    en: 'as stated in the files and not confirmed here, the time by which {which} existed is vouched for by {parties}',
  },
  one: { zh: '这份证据', en: 'this record' },
  all: { zh: '所附 {count} 份证据', en: 'all {count} enclosed records' },
  some: { zh: '所附 {total} 份证据中 {count} 份', en: '{count} of the {total} enclosed records' },
  chain: { zh: '区块链 {party}', en: 'chain {party}' },
} satisfies Record<string, Text>;

export const nameParty = ({ kind, party }: StatedProof): Text =>
  kind === 'chain' ? fill(TEXTS.chain, { party }) : { zh: party, en: party };

export function whoVouchesFor(reports: Report[]): Text {
  if (reports.length === 0) return TEXTS.unseen;
  const isTrusted = reports.some(({ outsideProofs }) => outsideProofs?.some((proof) => proof.isTrusted));
  const proofs = reports.map(({ outsideProofs = [] }) =>
    outsideProofs.filter((proof) => proof.isTrusted === isTrusted),
  );
  const [count, total] = [proofs.filter(({ length }) => length > 0).length, reports.length];
  if (count === 0) return TEXTS.nobody;
  const parties = inEachLocale((locale) =>
    [...new Set(proofs.flat().map((proof) => nameParty(proof)[locale]))].join(locale === 'zh' ? '、' : ', '),
  );
  const which = total === 1 ? TEXTS.one : fill(count === total ? TEXTS.all : TEXTS.some, { count, total });
  return fill(isTrusted ? TEXTS.trusted : TEXTS.stated, { parties, which });
}
