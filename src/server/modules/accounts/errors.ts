import type { Text } from '#rules/text';
import type { ErrorKind } from '../../http/errors';

export const ACCOUNT_ERRORS = {
  readOnly: {
    status: 403,
    code: '403801',
    zh: '您在该案件中只能查看，不能修改。请联系主账户调整权限。',
    en: 'You can read this case, but not change it. Ask the main account for write access.',
  },
  badTicket: {
    status: 400,
    code: '400101',
    zh: '本次登录已过期、已被使用，或不是在此浏览器中发起的。请重新开始。',
    en: 'This sign-in has expired, was used already, or began in another browser. Start again.',
  },
  declined: {
    status: 400,
    code: '400102',
    zh: '您未在第三方页面完成授权，未做任何更改。',
    en: 'The sign-in was not approved at the provider, and nothing was changed.',
  },
  wechatPreview: {
    status: 400,
    code: '400120',
    zh: '微信当前只是在预览本页，未提供您的身份。请点击页面底部的“使用完整服务”，再试一次。',
    en: 'WeChat is only previewing this page, and did not say who you are. Tap "Use full service" at the bottom, and try again.',
  },
  wechatNotLinked: {
    status: 409,
    code: '409120',
    zh: '本平台的服务号未绑定微信开放平台，无法在微信内识别您的账户。请改用其他方式登录，并告知运营者。',
    en: "This platform's official account is not under a WeChat Open Platform account, so it cannot tell which account is yours. Sign in another way, and tell the operator.",
  },
  wechatByCodeFirst: {
    status: 409,
    code: '409121',
    zh: '您可能已有账户，但在微信内还无法识别。请先在电脑上用微信扫码登录一次，此后在微信内即可直接进入；新用户也可以那样注册。现在可改用其他方式登录。',
    en: "You may have an account that cannot yet be recognised inside WeChat. Sign in once by scanning WeChat's code on a computer, and it then opens here too. A newcomer can register that way as well. For now, sign in another way.",
  },
  badBridgeTicket: {
    status: 400,
    code: '400103',
    zh: '宿主网站的登录票据无效、已过期或已被使用。请回到该网站重新进入。',
    en: "The host site's ticket is invalid, has expired or was used already. Go back to that site and come again.",
  },
  deadQrCode: {
    status: 400,
    code: '400104',
    zh: '二维码已过期或已被使用。请在电脑上刷新后重新扫描。',
    en: 'This QR code has expired or was used already. Refresh it on the computer, and scan again.',
  },
  wrongPassword: {
    status: 401,
    code: '401101',
    zh: '登录名或密码不正确。',
    en: 'The login name or password is wrong.',
  },
  disabled: {
    status: 403,
    code: '403101',
    zh: '此账户已被停用。请联系主账户或平台运营者。',
    en: "This account is disabled. Ask its main account or the platform's operator.",
  },
  closed: {
    status: 403,
    code: '403102',
    zh: '此账户已注销。数据清除之前，运营者可以恢复它。',
    en: 'This account is closed. The operator can reopen it until its data is removed.',
  },
  registrationClosed: {
    status: 403,
    code: '403103',
    zh: '本平台未开放注册，请联系运营者开通账户。',
    en: 'Registration is closed. Ask the operator for an account.',
  },
  notBound: {
    status: 403,
    code: '403104',
    zh: '该第三方账号尚未绑定。请先用其他方式登录，再到账户设置中绑定。',
    en: 'No account is bound to that one. Sign in another way, and bind it in your settings.',
  },
  staleLogin: {
    status: 403,
    code: '403105',
    zh: '为确认是您本人，请重新登录，并在十分钟内完成此操作。',
    en: 'To show that it is you, sign in again, and do this within ten minutes.',
  },
  commandOnly: {
    status: 403,
    code: '403106',
    zh: '只能在服务器上用 `yinzheng account key` 为他人签发密钥。',
    en: 'Only `yinzheng account key`, on the server, issues a key for someone else.',
  },
  noSuchAccount: {
    status: 404,
    code: '404101',
    zh: '没有登录名为“{name}”的账户。',
    en: 'No account has the login name "{name}".',
  },
  nameTaken: {
    status: 409,
    code: '409101',
    zh: '登录名“{name}”已被使用。',
    en: 'The login name "{name}" is taken.',
  },
  noPhone: {
    status: 409,
    code: '409102',
    zh: '此账户尚未绑定手机号。',
    en: 'This account has no phone.',
  },
  boundElsewhere: {
    status: 409,
    code: '409103',
    zh: '该第三方账号已绑定其他账户。',
    en: 'That account is bound to another one here.',
  },
  alreadyBound: {
    status: 409,
    code: '409104',
    zh: '已绑定过此类账号，请使用换绑。',
    en: 'One is bound already. Replace it instead.',
  },
  lastWayIn: {
    status: 409,
    code: '409105',
    zh: '这是此账户唯一的登录方式。请先设置密码或绑定手机号。',
    en: "This is the account's only way in. Set a password or bind a phone first.",
  },
  nameVerified: {
    status: 409,
    code: '409106',
    zh: '此账户使用经实名认证的名称，不能修改。',
    en: 'This account goes by its verified name, which cannot be edited.',
  },
  secondFactorState: {
    status: 409,
    code: '409107',
    zh: '二次验证的状态已改变，请刷新后重试。',
    en: 'The second factor has changed meanwhile. Reload and try again.',
  },
  protectedOperator: {
    status: 409,
    code: '409108',
    zh: '不能停用自己或首位运营者，也不能更改其角色。',
    en: 'You cannot disable yourself or the first operator, or change their role.',
  },
  fixedRole: {
    status: 409,
    code: '409109',
    zh: '子账户和拥有子账户的账户不能更改角色。',
    en: 'A sub-account, or an account that has some, keeps its role.',
  },
  isClosed: {
    status: 409,
    code: '409110',
    zh: '此账户已注销，不能再修改。',
    en: 'This account is closed, and cannot be changed.',
  },
  tooMany: {
    status: 409,
    code: '409111',
    zh: '已达到 {limit} 个的上限。',
    en: 'The limit of {limit} has been reached.',
  },
  ownReset: {
    status: 409,
    code: '409112',
    zh: '不能在此重置自己的密码，请到账户设置中修改。',
    en: 'You cannot reset your own password here. Change it in your settings.',
  },
  roleChanged: {
    status: 409,
    code: '409113',
    zh: '此账户的角色刚被更改，请刷新后重试。',
    en: "This account's role has just been changed. Reload and try again.",
  },
} satisfies Record<string, ErrorKind>;

/** Faults of one field. */
export const ACCOUNT_FAULTS = {
  wrongCode: { zh: '验证码不正确。', en: 'This code is wrong.' },
  usedTotp: { zh: '此验证码已用过，请等待下一个。', en: 'This code has been used. Wait for the next one.' },
  deadCode: {
    zh: '验证码已失效或尝试次数过多，请重新获取。',
    en: 'This code has expired, or was tried too often. Ask for a new one.',
  },
  wrongPassword: { zh: '当前密码不正确。', en: 'This is not your current password.' },
  phoneTaken: {
    zh: '该手机号已有账户。请直接登录，或找回密码。',
    en: 'This phone has an account already. Sign in, or reset its password.',
  },
  phoneOfAnother: { zh: '该手机号已绑定其他账户。', en: 'This phone belongs to another account.' },
  phoneUnknown: { zh: '该手机号没有账户。', en: 'No account has this phone.' },
  nameLikePhone: {
    zh: '登录名不能是手机号。手机号可在登录后绑定。',
    en: 'A login name cannot be a phone number. A phone is bound after signing in.',
  },
  nameCharacters: {
    zh: '登录名不能含空格或不可见字符。',
    en: 'A login name has no spaces or invisible characters.',
  },
  unknownInvitation: {
    zh: '没有这个邀请码。请核对，或留空。',
    en: 'There is no such invitation. Check it, or leave it empty.',
  },
  notAgreed: { zh: '请先阅读并同意协议。', en: 'Read and accept the agreements first.' },
} satisfies Record<string, Text>;
