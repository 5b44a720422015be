import type { StoredFile } from '#generated/types';
import { fill, type Text } from '#rules/text';
import { FIELD_LABELS } from '../../../locales/fields';
import type { Report } from './report/report';

const TEXTS = {
  area: { zh: '内部滚动区域 {number}（展开）', en: 'Inner scroll area {number}, unrolled' },
  behind: { zh: '隐藏浮层后的页面', en: 'The page with its overlays hidden' },
  areaBehind: {
    zh: '隐藏浮层后的内部滚动区域 {number}',
    en: 'Inner scroll area {number}, with overlays hidden',
  },
};

/** Pictures that are not the page as a visitor saw it must not pass for more of it. */
export function areaCaption(report: Report | undefined, { name }: StoredFile): Text | undefined {
  const { area = '', overlaysHidden, note } = report?.screenshots.find(({ file }) => file === name) ?? {};
  if (note) return { zh: note, en: note };
  const number = /^\d+/.exec(area)?.[0];
  if (number) return fill(overlaysHidden ? TEXTS.areaBehind : TEXTS.area, { number });
  return overlaysHidden ? TEXTS.behind : undefined;
}

export const linkedCaption = ({ name }: StoredFile): Text =>
  name.startsWith('shop-') ? FIELD_LABELS.shopPage : FIELD_LABELS.licence;
