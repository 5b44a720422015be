import type { Text } from '#rules/text';

export const DERIVED_WARNING_TEXTS = {} satisfies Record<string, Text>;
