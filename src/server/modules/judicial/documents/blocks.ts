// What several documents say in the same way.
import { VERDICT_TEXTS } from '#proof';
import { TYPE_TEXTS } from '#rules/evidence-texts';
import { STEP_TEXTS } from '#rules/judicial-texts';
import { formatYuan } from '#rules/money';
import { printedName } from '../../../pdf/names';
import { beijingInstant, linesOf, type Paper } from '../../../pdf/paper';
import type { Line } from '../../../pdf/sheet';
import { writeTable } from '../../../pdf/table';
import { beijingTime } from '../../../time';
import type { JudicialRow } from '../tables';
import type { Dossier } from './dossier';
import { originOf, sourceOf } from './origin';
import type { Fact } from './parties';

export const goodsOf = ({ goods, shop }: JudicialRow): Fact[] => [
  ['所购商品', goods],
  ['店铺或链接', shop],
];

export const SETTLED_OUTSIDE = '本订单不通过平台收费，费用由平台运营者与机构另行结算。';

/** Each sum under its own name, because what returns is a share of the fee alone. */
export const costsOf = ({ fee, postage, budget, isByOperator }: JudicialRow): Fact[] => [
  ['服务费', isByOperator ? '与机构另行结算' : formatYuan(fee)],
  ['邮寄费', postage ? formatYuan(postage) : null],
  ['货款预算', budget ? formatYuan(budget) : null],
  ['合计', !isByOperator && (postage || budget) ? formatYuan(fee + postage + budget) : null],
];

export const PLAN_RETURNS =
  '以套餐支付的，全部退还时退回套餐次数；部分退还时按套餐的实际单价折算，计入余额，可用于消费，不可提现。';

export const withdrawalTermsOf = ({ keptPercent, postage, isByOperator }: JudicialRow) =>
  isByOperator
    ? SETTLED_OUTSIDE
    : `受理前撤回的，费用全部退还；受理后撤回的，退还服务费的 ${100 - keptPercent}%${postage ? '和全部邮寄费' : ''}。退款计入平台账户余额。${PLAN_RETURNS}`;

function originLines(item: { manifest: string | null }) {
  const { source, caution } = originOf(item);
  return [...(source ? linesOf(source, 'note') : []), ...(caution ? linesOf(caution, 'warning') : [])];
}

const COLUMNS = [
  { title: '序号', share: 6 },
  { title: '名称和来源', share: 46 },
  { title: '保全编号、封存时间和清单 SHA-256', share: 48 },
];

export async function writeItems(
  paper: Paper,
  title: string,
  items: Dossier['items'],
  { withVerdicts = false } = {},
) {
  if (items.length === 0) return;
  paper.section(`${title}（共 ${items.length} 份）`);
  const rows = items.map(
    (
      { name, no, type, outcome, step, sealedAt, manifestSha256, verdict, checkedAt, manifest },
      position,
    ): Line[][] => [
      [{ text: String(position + 1), style: 'small' }],
      [
        ...linesOf(printedName(name, sourceOf({ manifest })).zh, 'small'),
        {
          text: [step && STEP_TEXTS[step].zh, TYPE_TEXTS[type].zh].filter(Boolean).join(' · '),
          style: 'note',
        },
        ...originLines({ manifest }),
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
  await writeTable(paper, COLUMNS, rows);
}
