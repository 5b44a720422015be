import type { Text } from '#rules/text';

export const SIGN_IN_TEXTS = {
  nameOrPhone: { zh: '登录名或手机号', en: 'Login name or phone' },
  forgotten: { zh: '忘记密码', en: 'Forgot your password?' },
  register: { zh: '注册', en: 'Register' },
  newHere: { zh: '注册新账户', en: 'Create an account' },
  haveAccount: { zh: '已有账户？登录', en: 'Have an account? Sign in' },
  toSignIn: { zh: '返回登录', en: 'Back to sign-in' },
  continueWith: { zh: '使用{name}继续', en: 'Continue with {name}' },
  copyPage: { zh: '复制本页链接', en: "Copy this page's link" },
  showCode: { zh: '仍然显示二维码', en: 'Show the code anyway' },
  stayInBrowser: {
    zh: '如须在此浏览器中登录，可改用密码或短信，或在“扫码”中复制链接，到已登录的微信页面里确认。',
    en: 'To sign in to this browser, use a password or an SMS code. Or copy the link under the QR code, and approve it in WeChat once you are signed in there.',
  },
  mayHaveAccount: {
    zh: '如果您曾在电脑上用微信扫码登录本平台，请不要在此注册，否则会多出一个账户。请先在电脑上再扫码登录一次，此后在微信内即可直接进入原账户。',
    en: "If you have signed in here before by scanning WeChat's code on a computer, do not register: you would have two accounts. Sign in that way once more, and WeChat then opens the same account here.",
  },
  or: { zh: '或', en: 'or' },
  secondFactor: { zh: '二次验证', en: 'Second factor' },
  totpHelp: {
    zh: '请输入身份验证器应用中的 6 位数字。如已丢失，请联系运营者重置。',
    en: 'Enter the six digits from your authenticator app. If you have lost it, ask the operator for a reset.',
  },
  holderName: { zh: '姓名或单位名称', en: "Your name, or your firm's" },
  holderNameHelp: {
    zh: '证据将以此名称封存，实名认证后改用实名。',
    en: 'Evidence is sealed under this name, until you verify your real one.',
  },
  registrationClosed: {
    zh: '本平台未开放注册，请联系运营者开通账户。',
    en: 'Registration is closed. Ask the operator for an account.',
  },
  noAccountYet: {
    zh: '该账号尚未绑定本平台的账户。可以在此注册；如已有账户，请先登录，再到账户设置中绑定。',
    en: 'No account here is bound to that one. Register now, or, if you have an account, sign in and bind it in your settings.',
  },
  agree: { zh: '我已阅读并同意', en: 'I have read and accept the' },
  and: { zh: '和', en: 'and' },
  mustAgree: { zh: '请先阅读并同意协议。', en: 'Read and accept the agreements first.' },
  reset: { zh: '重置密码', en: 'Reset your password' },
  resetAbout: {
    zh: '重置后，此账户的所有登录和 API 密钥都将失效，Webhook 和邮箱将被移除。未绑定手机号的账户，请联系主账户或运营者。',
    en: "A reset ends all of the account's logins and API keys, and removes its webhooks and e-mail address. If it has no phone, ask its main account or the operator.",
  },
  next: { zh: '下一步', en: 'Next' },
  resetDone: {
    zh: '密码已重置，请用新密码登录。',
    en: 'Your password has been reset. Sign in with the new one.',
  },
} satisfies Record<string, Text>;
