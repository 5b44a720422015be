import type { ErrorKind } from '../../http/errors';

export const PLATFORM_ERRORS = {
  notOffered: {
    status: 409,
    code: '409401',
    zh: '本平台未开通此功能。',
    en: 'This platform does not offer this.',
  },
} satisfies Record<string, ErrorKind>;
