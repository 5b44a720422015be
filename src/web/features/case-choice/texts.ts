import type { Text } from '#rules/text';

export const TEXTS = {
  case: { zh: '案件', en: 'Case' },
  filter: { zh: '按案件筛选', en: 'Filter by case' },
  choose: { zh: '选择或搜索案件', en: 'Choose or search for a case' },
  none: { zh: '没有找到案件', en: 'No case was found' },
  noneOpen: { zh: '没有找到您可编辑的在办案件', en: 'No open case that you can edit was found' },
  unknown: { zh: '无法查看的案件', en: 'A case that you cannot open' },
} satisfies Record<string, Text>;
