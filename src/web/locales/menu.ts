import type { Text } from '#rules/text';

export const MENU_GROUPS = {
  preserve: { zh: '取证与存证', en: 'Preserve' },
  operate: { zh: '运营管理', en: 'Operator' },
} satisfies Record<string, Text>;
