import type { Text } from '#rules/text';

export const PHONE_TEXTS = {
  pay: { zh: '微信支付 {amount}', en: 'Pay {amount} with WeChat' },
  newTab: {
    zh: '支付在新标签页中进行。到账后本页自动更新。',
    en: 'You pay in a new tab. This page notices when the money has arrived.',
  },
  leavesPage: {
    zh: '支付会离开本页，付款后可以返回；尚未提交的内容可能需要重新填写。',
    en: 'Paying leaves this page. You can come back, but may have to fill in again what you have not submitted.',
  },
  goBack: { zh: '返回刚才的页面', en: 'Back to where you were' },
  sent: {
    zh: '正在向微信确认支付结果，请勿重复付款。到账后本页自动更新。',
    en: 'The payment is being confirmed with WeChat, so do not pay again. This page notices when it has arrived.',
  },
  cancelled: {
    zh: '您已取消支付，未扣款。可以再次支付。',
    en: 'You cancelled, and nothing was paid. You can try again.',
  },
  failed: {
    zh: '微信未能完成支付。请再试一次；如仍有问题，请告知运营者核对支付授权目录。',
    en: 'WeChat could not take the payment. Try again, and if it lasts, ask the operator to check the payment directory.',
  },
  notYet: {
    zh: '尚未收到付款。如已付款，请稍候，本页会自动更新；如未付款，可以再次支付。',
    en: 'No payment has arrived yet. If you have paid, wait: this page notices. Otherwise you can try again.',
  },
  begunOnPhone: {
    zh: '此订单已改在手机上支付，原二维码已失效。到账后本页自动更新。',
    en: 'This order is being paid on a phone, so its earlier code no longer works. This page notices when the money has arrived.',
  },
  codeHere: { zh: '改为在此扫码支付', en: 'Pay by a code here instead' },
  codeForAnother: { zh: '用另一部手机扫码支付', en: 'Show a code for another phone' },
  scanWithAnother: {
    zh: '请用另一部手机的微信扫码支付 {amount}。长按识别或截图后从相册识别均无法支付。',
    en: 'Scan this with WeChat on another phone to pay {amount}. A long press or a screenshot does not work.',
  },
  onlyByCode: {
    zh: '本平台的微信支付只能扫码，而本机无法扫描自己的屏幕。请在电脑上登录，到费用中心打开此订单；或用另一部手机扫码。',
    en: 'WeChat Pay works here only by a code, and this phone cannot scan its own screen. Open this order in the cost centre on a computer, or use another phone.',
  },
  openInBrowser: {
    zh: '本平台未开通微信内支付。请点击右上角的“···”，选择“在浏览器打开”，登录后到费用中心支付此订单。',
    en: 'This platform takes no payments inside WeChat. Tap "···" at the top right, choose "Open in Browser", sign in, and pay this order in the cost centre.',
  },
  openInWechat: {
    zh: '本平台未开通手机浏览器中的微信支付。请在微信中打开本平台，登录后到费用中心支付此订单。',
    en: "This platform takes no WeChat payments in a phone's browser. Open it in WeChat, sign in, and pay this order in the cost centre.",
  },
  alipayBlocked: {
    zh: '微信内无法打开支付宝。请复制支付链接，粘贴到手机浏览器中支付 {amount}，无需再登录本平台。到账后本页自动更新。',
    en: "WeChat does not open Alipay. Copy the link, and paste it in your phone's browser to pay {amount}. It needs no login here. This page notices when the money has arrived.",
  },
  copyLink: { zh: '复制支付链接', en: 'Copy the payment link' },
} satisfies Record<string, Text>;
