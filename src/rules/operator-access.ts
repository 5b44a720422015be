// How a login is marked when the operator could have been the one behind it.
import { formatInstant } from './format';
import { fill, type Text } from './text';

export const OPERATOR_WAY_TEXTS = {
  reset: { zh: '运营者重置了此账户的密码', en: "The operator reset this account's password" },
  firstPassword: { zh: '运营者为此账户设置了初始密码', en: "The operator set this account's first password" },
  key: { zh: '运营者为此账户签发了 API 密钥', en: 'The operator issued an API key for this account' },
  code: {
    zh: '此账户使用了显示在运营者控制台上的验证码',
    en: "A code that was shown on the operator's console was used for this account",
  },
  settings: {
    zh: '运营者更改某种登录方式的设置后，此账户首次使用了该方式',
    en: 'A way of signing in was first used for this account after the operator had changed its settings',
  },
} satisfies Record<string, Text>;

const MARK = {
  zh: '{way}（{at}），因此不能排除该操作由运营者所为。',
  en: '{way} ({at}), so the operator could have done this.',
};

/** For a custody event. */
export const describeOperatorAccess = ({ way, at }: { way: keyof typeof OPERATOR_WAY_TEXTS; at: string }) =>
  fill(MARK, { way: OPERATOR_WAY_TEXTS[way], at: formatInstant(at) });
