// What several documents say in the same way.
import { VERDICT_TEXTS } from '#proof';
import { TYPE_TEXTS } from '#rules/evidence-texts';
import { truncate } from '#rules/format';
import { STEP_TEXTS } from '#rules/judicial-texts';
import { formatYuan } from '#rules/money';
import type { Line } from '../../../pdf/sheet';
import { writeTable } from '../../../pdf/table';
import { beijingTime } from '../../../time';
import type { JudicialRow } from '../tables';
import type { Dossier } from './dossier';
import { beijingInstant, linesOf, type Paper } from './paper';

export function partiesOf(
  { order, identities }: Dossier,
  role = '申请人',
): [string, string | null | undefined][] {
  return [
    [role, order.applicantName],
    [identities.isPerson ? '公民身份号码' : '统一社会信用代码', identities.number],
    ['法定代表人', identities.representative],
    ['代理人', order.agentName && `${order.agentName}（公民身份号码 ${identities.agentIdcard}）`],
  ];
}

export const goodsOf = ({ goods, shop, budget }: JudicialRow): [string, string | null][] => [
  ['所购商品', goods],
  ['店铺或链接', shop],
  ['货款预算', budget ? formatYuan(budget) : null],
];

export const abandoningOf = ({ keptPercent }: JudicialRow) =>
  `受理前撤回的，费用全部退还；受理后撤回的，退还服务费的 ${100 - keptPercent}%。退款计入平台账户余额。`;

/** An error page is a complete capture, which a reader could take for the page that was meant. */
export const errorPageOf = ({ httpStatus }: { httpStatus: number | null }) =>
  httpStatus && httpStatus >= 400 ? [`网站返回的是错误页（HTTP ${httpStatus}）`] : [];

/** The certificate has the whole of a longer one. */
export const SOURCE_LENGTH = 600;

const COLUMNS = [
  { title: '序号', share: 6 },
  { title: '名称和来源', share: 46 },
  { title: '保全编号、封存时间和清单 SHA-256', share: 48 },
];

export function writeItems(
  paper: Paper,
  title: string,
  items: Dossier['items'],
  { withVerdicts = false } = {},
) {
  if (items.length === 0) return;
  paper.section(`${title}（共 ${items.length} 份）`);
  const rows = items.map(
    (
      { name, no, type, outcome, step, sealedAt, manifestSha256, verdict, checkedAt, ...origin },
      position,
    ): Line[][] => [
      [{ text: String(position + 1), style: 'small' }],
      [
        ...linesOf(name, 'small'),
        {
          text: [step && STEP_TEXTS[step].zh, TYPE_TEXTS[type].zh].filter(Boolean).join(' · '),
          style: 'note',
        },
        ...(origin.source ? linesOf(truncate(origin.source, SOURCE_LENGTH), 'note') : []),
        ...errorPageOf(origin).flatMap((text) => linesOf(text, 'warning')),
        ...(outcome === 'complete' ? [] : linesOf('取证不完整，详见其保全证书', 'warning')),
        ...(withVerdicts
          ? linesOf(
              verdict && checkedAt
                ? `${beijingTime(checkedAt)} ${VERDICT_TEXTS[verdict].title.zh}`
                : '尚未核验',
              'note',
            )
          : []),
      ],
      [
        { text: no, style: 'code' },
        { text: beijingInstant(sealedAt), style: 'note' },
        ...[manifestSha256.slice(0, 32), manifestSha256.slice(32)].map((text): Line => ({
          text,
          style: 'code',
        })),
      ],
    ],
  );
  writeTable(paper, COLUMNS, rows);
}
