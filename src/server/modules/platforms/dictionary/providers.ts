import type { Text } from '#rules/text';
import { TYPED_FORMATS } from '#rules/typed-formats';
import type { Entry, EntryGroups } from './entry';
import { API_V3_KEY, HOST, LONG_SECRET, PORT, RSA_PRIVATE_KEY, RSA_PUBLIC_KEY } from './formats';

const endpoint = (fallback: string, label: Text): Entry => ({
  label,
  help: { zh: '仅在使用沙箱或模拟器时修改。', en: 'Change it only for a sandbox or a simulator.' },
  kind: 'url',
  fallback,
});

/** A provider is on once all that it needs is set. */
export const PROVIDERS = {
  sms: {
    aliyunKeyId: { label: { zh: 'AccessKey ID', en: 'AccessKey ID' }, isNeeded: true },
    aliyunKeySecret: {
      label: { zh: 'AccessKey Secret', en: 'AccessKey secret' },
      isNeeded: true,
      isSecret: true,
    },
    aliyunSignName: { label: { zh: '短信签名', en: 'Sign name' }, isNeeded: true },
    aliyunTemplate: {
      label: { zh: '模板 CODE', en: 'Template code' },
      help: {
        zh: '经审核的验证码模板，含变量 ${code}。',
        en: 'An approved template with the variable ${code}.',
      },
      isNeeded: true,
    },
    aliyunEndpoint: endpoint('https://dysmsapi.aliyuncs.com', { zh: '接口地址', en: 'API address' }),
  },
  wechat: {
    wechatAppId: { label: { zh: '网站应用 AppID', en: 'AppID of the website application' }, isNeeded: true },
    wechatSecret: { label: { zh: 'AppSecret', en: 'AppSecret' }, isNeeded: true, isSecret: true },
    wechatOfficialAppId: {
      label: { zh: '服务号 AppID', en: 'AppID of the official account' },
      help: {
        zh: '选填，用于在微信内登录和绑定。须是已认证的服务号，与网站应用绑定在同一个微信开放平台账号下，并把本平台的域名设为“网页授权域名”。',
        en: "Optional, for signing in and binding inside WeChat. It must be a verified service account under the same Open Platform account as the website application, with this platform's domain as its web authorisation domain.",
      },
    },
    wechatOfficialSecret: {
      label: { zh: '服务号 AppSecret', en: 'AppSecret of the official account' },
      isSecret: true,
    },
    wechatLoginUrl: endpoint('https://open.weixin.qq.com', {
      zh: '登录页地址',
      en: 'Address of the sign-in page',
    }),
    wechatApiUrl: endpoint('https://api.weixin.qq.com', { zh: '接口地址', en: 'API address' }),
  },
  oidc: {
    oidcName: {
      label: { zh: '按钮上的名称', en: 'Name on the button' },
      fallback: 'OpenID Connect',
      maxLength: 40,
    },
    oidcIssuer: {
      label: { zh: '签发者（Issuer）', en: 'Issuer' },
      help: { zh: '更换后，用户须重新绑定。', en: 'If it changes, users must bind again.' },
      kind: 'url',
      isNeeded: true,
    },
    oidcClientId: { label: { zh: '客户端 ID', en: 'Client ID' }, isNeeded: true },
    oidcClientSecret: { label: { zh: '客户端密钥', en: 'Client secret' }, isNeeded: true, isSecret: true },
  },
  bridge: {
    bridgeSecret: {
      label: { zh: '与宿主网站共用的密钥', en: 'Secret shared with the host site' },
      help: {
        zh: '至少 32 个随机字符。持有它就能以宿主网站任一用户的身份登录。',
        en: "At least 32 random characters. Whoever has it can sign in as any of the host site's users.",
      },
      isNeeded: true,
      isSecret: true,
      format: LONG_SECRET,
    },
  },
  alipay: {
    alipayAppId: { label: { zh: '应用 APPID', en: 'App ID' }, isNeeded: true },
    alipayPrivateKey: {
      label: { zh: '应用私钥', en: "The app's private key" },
      kind: 'multiline',
      isNeeded: true,
      isSecret: true,
      format: RSA_PRIVATE_KEY,
    },
    alipayPublicKey: {
      label: { zh: '支付宝公钥', en: "Alipay's public key" },
      help: {
        zh: '公钥模式下的支付宝公钥，不是应用公钥。',
        en: "Alipay's own key in public-key mode, and not the app's.",
      },
      kind: 'multiline',
      isNeeded: true,
      format: RSA_PUBLIC_KEY,
    },
    alipaySellerId: {
      label: { zh: '商户号（PID）', en: 'Seller id (PID)' },
      help: { zh: '仅收款需要。', en: 'Needed only for payment.' },
    },
    alipayOnPhones: {
      label: { zh: '手机网站支付', en: 'Mobile website payment' },
      help: {
        zh: '在支付宝签约“手机网站支付”后开启，手机浏览器即可唤起支付宝。未开启时，手机打开电脑版收银台。',
        en: "Turn it on once Alipay has granted this product. A phone's browser then opens the Alipay app, and otherwise the computer's checkout page.",
      },
      kind: 'boolean',
      fallback: 'false',
    },
    alipayUrl: endpoint('https://openapi.alipay.com', { zh: '接口地址', en: 'API address' }),
  },
  wechatPay: {
    wechatPayAppId: { label: { zh: 'AppID', en: 'AppID' }, isNeeded: true },
    wechatPayMerchantId: { label: { zh: '商户号', en: 'Merchant id' }, isNeeded: true },
    wechatPaySerial: {
      label: { zh: '商户证书序列号', en: "Serial of the merchant's certificate" },
      isNeeded: true,
    },
    wechatPayPrivateKey: {
      label: { zh: '商户私钥', en: "The merchant's private key" },
      kind: 'multiline',
      isNeeded: true,
      isSecret: true,
      format: RSA_PRIVATE_KEY,
    },
    wechatPayApiKey: {
      label: { zh: 'APIv3 密钥', en: 'APIv3 key' },
      isNeeded: true,
      isSecret: true,
      format: API_V3_KEY,
    },
    wechatPayPublicKeyId: {
      label: { zh: '微信支付公钥 ID', en: "Id of WeChat Pay's public key" },
      isNeeded: true,
    },
    wechatPayPublicKey: {
      label: { zh: '微信支付公钥', en: "WeChat Pay's public key" },
      kind: 'multiline',
      isNeeded: true,
      format: RSA_PUBLIC_KEY,
    },
    wechatPayOnPhones: {
      label: { zh: 'H5 支付（手机浏览器）', en: "H5 payment, in a phone's browser" },
      help: {
        zh: '在商户平台开通 H5 支付，并把本平台的域名登记为 H5 支付域名后开启。微信会核对付款人的 IP，使用反向代理时须设置 YINZHENG_TRUSTED_PROXIES。',
        en: "Turn it on once the merchant has H5 payment, with this platform's domain registered for it. WeChat checks the payer's IP address, so behind a reverse proxy set YINZHENG_TRUSTED_PROXIES.",
      },
      kind: 'boolean',
      fallback: 'false',
    },
    wechatPayAppSecret: {
      label: {
        zh: '服务号 AppSecret（微信内支付）',
        en: "The official account's AppSecret, to pay inside WeChat",
      },
      help: {
        zh: '选填，填写后开启 JSAPI 支付。上面的 AppID 须是该服务号的。请把本平台的域名设为它的“网页授权域名”，并在商户平台把本平台的网址登记为“支付授权目录”。',
        en: "Optional. It turns JSAPI payment on. The AppID above must be this service account's. Make this platform's domain its web authorisation domain, and this platform's address the merchant's payment directory.",
      },
      isSecret: true,
    },
    wechatPayUrl: endpoint('https://api.mch.weixin.qq.com', { zh: '接口地址', en: 'API address' }),
  },
  search: {
    searchUrl: {
      label: { zh: 'SearXNG 地址', en: 'Address of a SearXNG instance' },
      help: { zh: '其 search.formats 须包含 json。', en: 'Its search.formats must include json.' },
      kind: 'url',
      isNeeded: true,
    },
  },
  bank: {
    bankAccountName: { label: { zh: '收款户名', en: 'Account name' }, isNeeded: true },
    bankName: { label: { zh: '开户银行', en: 'Bank' }, isNeeded: true },
    bankAccountNo: { label: { zh: '收款账号', en: 'Account number' }, isNeeded: true },
  },
  mail: {
    smtpHost: { label: { zh: 'SMTP 服务器', en: 'SMTP server' }, isNeeded: true, format: HOST },
    smtpPort: {
      label: { zh: '端口', en: 'Port' },
      help: {
        zh: '465 使用 TLS，其他端口须支持 STARTTLS。',
        en: '465 uses TLS, and any other must offer STARTTLS.',
      },
      fallback: '465',
      format: PORT,
    },
    smtpUser: { label: { zh: '用户名', en: 'User name' } },
    smtpPassword: { label: { zh: '密码', en: 'Password' }, isSecret: true },
    smtpFrom: {
      label: { zh: '发件地址', en: "Sender's address" },
      isNeeded: true,
      format: TYPED_FORMATS.emailAddress,
    },
  },
} satisfies EntryGroups;
