import type { Text } from '#rules/text';
import type { Entry, EntryGroups } from './entry';

const flag = (fallback: boolean, label: Text, help?: Text): Entry => ({
  kind: 'boolean',
  fallback: String(fallback),
  label,
  help,
});

export const ACCESS = {
  access: {
    registrationOpen: flag(
      true,
      { zh: '开放注册', en: 'Anyone may register' },
      {
        zh: '关闭后，账户由运营者创建，或来自宿主网站。',
        en: 'Otherwise accounts come from the operator or from the host site.',
      },
    ),
    smsSignIn: flag(true, { zh: '允许短信验证码登录', en: 'Allow sign-in by SMS code' }),
    qrSignIn: flag(true, { zh: '允许扫码登录', en: 'Allow sign-in by QR code' }),
    verificationRequired: flag(false, {
      zh: '实名认证后才能取证',
      en: 'Only verified holders may preserve evidence',
    }),
  },
} satisfies EntryGroups;
