import type { Text } from '#rules/text';

/** In the menu's order. */
export const MENU_GROUPS = {
  preserve: { zh: '取证与存证', en: 'Preserve' },
  live: { zh: '过程与现场', en: 'Live and on site' },
  judicial: { zh: '司法服务', en: 'Judicial services' },
  account: { zh: '我的账户', en: 'My account' },
  operate: { zh: '运营管理', en: 'Operator' },
  website: { zh: '网站', en: 'Website' },
  finance: { zh: '财务', en: 'Finance' },
} satisfies Record<string, Text>;
