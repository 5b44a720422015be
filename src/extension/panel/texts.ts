import type { CaptureStage } from '#capture/in-browser';
import type { Text } from '#rules/text';

export const TEXTS = {
  notDownloaded: {
    zh: '这份扩展程序不属于任何平台。请在您的平台控制台的“浏览器扩展”页下载。',
    en: 'This copy belongs to no platform. Download the extension from your console\'s "Browser extension" page.',
  },
  unpaired: {
    zh: '扩展程序尚未配对，或其密钥已被吊销。',
    en: 'The extension is not paired, or its key was revoked.',
  },
  toPair: { zh: '到控制台配对', en: 'Pair it in the console' },
  case: { zh: '归入案件', en: 'File in the case' },
  noCase: { zh: '不归入案件', en: 'No case' },
  type: { zh: '页面类型', en: 'Kind of page' },
  automatic: { zh: '按网站自动判断', en: 'By the site' },
  preserve: { zh: '保全此页', en: 'Preserve this page' },
  reload: { zh: '刷新并保全', en: 'Reload and preserve' },
  reloadHelp: {
    zh: '“刷新并保全”还会记录网络请求，但页面上已展开或填写的内容会消失。',
    en: '"Reload and preserve" also records the network, but the page loses what you opened or typed.',
  },
  cancel: { zh: '停止', en: 'Stop' },
  keepOpen: {
    zh: '请不要操作页面，也不要关闭此面板。',
    en: 'Leave the page alone, and keep this panel open.',
  },
  keepPanel: { zh: '请不要关闭此面板。', en: 'Keep this panel open.' },
  failed: { zh: '出错了：{reason}', en: 'Something went wrong: {reason}' },

  beginSession: { zh: '连续取证', en: 'Begin a session' },
  sessionHelp: {
    zh: '连续取证中：请照常浏览，在需要的页面点“保全此页”。打开的网址和点击的链接会记入操作记录。关闭此面板即结束。',
    en: 'In a session: browse as usual, and press "Preserve this page" where you want. The addresses that you open and the links that you click are logged. Closing this panel ends it.',
  },
  endSession: { zh: '结束连续取证', en: 'End the session' },

  batches: { zh: '补取批量任务', en: 'Finish a batch' },
  batchesHelp: {
    zh: '这些网址要求登录或验证。扩展程序会在新标签页中用您的登录状态逐个打开，结果经您确认后才会上传。',
    en: 'These addresses asked for a sign-in or a check. The extension opens them one by one in a new tab, in your sign-in, and sends nothing until you confirm.',
  },
  noBatches: { zh: '最近的批量任务中没有需要补取的网址。', en: 'No recent batch has such a row.' },
  rows: { zh: '{name}（{count} 条）', en: '{name} ({count})' },
  runBatch: { zh: '打开这 {count} 个网址', en: 'Open these {count}' },
  row: { zh: '第 {position} 条，共 {count} 条', en: 'Row {position} of {count}' },
  needsHelp: {
    zh: '已暂停：{why}。请在标签页中登录或完成验证，然后继续。',
    en: 'Paused: {why}. Sign in or pass the check in the tab, then go on.',
  },
  goOn: { zh: '继续', en: 'Go on' },
  skip: { zh: '跳过这一条', en: 'Skip this row' },
  back: { zh: '返回', en: 'Back' },

  drafts: { zh: '取证记录', en: 'Captures' },
  noDrafts: {
    zh: '打开要保全的网页，点“保全此页”。在此之前，扩展程序不读取任何页面。',
    en: 'Open a page, and press "Preserve this page". Until then, the extension reads nothing.',
  },
  look: { zh: '查看', en: 'Look' },
  sealAll: { zh: '全部保全（{count} 个{price}）', en: 'Seal all ({count}{price})' },
  seal: { zh: '确认保全{price}', en: 'Seal it{price}' },
  price: { zh: '，{price}', en: ', {price}' },
  discard: { zh: '丢弃', en: 'Discard' },
  confirmDiscard: { zh: '确认丢弃，不可恢复', en: 'Discard it for good' },
  name: { zh: '证据名称', en: 'Name' },
  followsRow: {
    zh: '取代批量任务中的那一行，并归入同样的案件。如果那一行已被删除，请取消勾选，单独保全。',
    en: "Take that row's place in the batch, and go to the same cases. If the row has been deleted, untick this to seal the page by itself.",
  },
  notSent: {
    zh: '以下内容还在本机。请确认其中没有不愿交给对方和法院的信息：截图和文字会原样封存，包括您的账号名和地址。Cookie、密码和令牌不会上传。',
    en: 'All of this is still on your computer. Check that it holds nothing that an opponent or a court should not see: pictures and text are sealed as they are, your account name and address too. Cookies, passwords and tokens are not sent.',
  },
  screenshot: { zh: '截图 {number}', en: 'Screenshot {number}' },
  text: { zh: '页面文字', en: 'Text' },
  requests: { zh: '网络记录（{count} 个请求）', en: 'Network record ({count})' },
  steps: { zh: '操作记录（{count} 步）', en: 'Steps ({count})' },
  readPrice: { zh: '读到的价格：{price}', en: 'Price, as read: {price}' },
  review: { zh: '待确认，尚未保全', en: 'Not sealed: waits for you' },
  sending: { zh: '正在上传 {percent}%', en: 'Sending, {percent}%' },
  received: { zh: '平台已收到，正在核对', en: 'Received, and being checked' },
  refused: { zh: '未能保全', en: 'Not sealed' },
  sealed: { zh: '已保全', en: 'Sealed' },
} satisfies Record<string, Text>;

export const STAGE_TEXTS: Record<CaptureStage, Text> = {
  preparing: { zh: '正在准备…', en: 'Preparing…' },
  loading: { zh: '正在加载页面…', en: 'Loading the page…' },
  scrolling: { zh: '正在滚动页面…', en: 'Scrolling…' },
  recording: { zh: '正在截图和读取…', en: 'Recording…' },
  archiving: { zh: '正在整理…', en: 'Packing…' },
};
