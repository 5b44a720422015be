import type { Text } from './text';

/** By JSON Schema keyword, for the server's replies and the forms alike. */
export const VALIDATION_TEXTS = {
  required: { zh: '此项为必填项。', en: 'This is required.' },
  additionalProperties: { zh: '没有这个字段。', en: 'There is no such field.' },
  type: { zh: '值的类型不正确。', en: 'This has the wrong type.' },
  format: { zh: '格式不正确。', en: 'This is not in the right form.' },
  enum: { zh: '须为以下之一：{values}。', en: 'Use one of: {values}.' },
  minLength: {
    zh: '至少需要 {limit} 个字符。',
    en: 'Use at least {limit} {limit, plural, one {character} other {characters}}.',
  },
  maxLength: {
    zh: '不能超过 {limit} 个字符。',
    en: 'Use at most {limit} {limit, plural, one {character} other {characters}}.',
  },
  minItems: { zh: '至少需要 {limit} 项。', en: 'Give at least {limit}.' },
  maxItems: { zh: '不能超过 {limit} 项。', en: 'Give at most {limit}.' },
  uniqueItems: { zh: '不能有重复项。', en: 'Give each only once.' },
  minimum: { zh: '不能小于 {limit}。', en: 'The least allowed is {limit}.' },
  maximum: { zh: '不能大于 {limit}。', en: 'The most allowed is {limit}.' },
  characters: { zh: '含有无法保存的字符。', en: 'This holds a character that cannot be stored.' },
  digest: { zh: '摘要应为 64 位十六进制字符。', en: 'A digest is 64 hexadecimal digits.' },
} satisfies Record<string, Text>;
