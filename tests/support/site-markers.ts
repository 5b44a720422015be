// Every hard page carries markers: a unique text above a block of one unique solid colour.
// Search a DOM or an archive for the text, and a screenshot for the colour.

/** Size of every marker block, in CSS pixels. */
export const BLOCK = { width: 200, height: 60 };

const mark = (name, color, needs) => ({ text: `MARK-${name}`, color, needs });
export const M = {
  articleTop: mark('ARTICLE-TOP', '#e6194b', 'static HTML'),
  articleCss: mark('ARTICLE-CSS', '#3cb44b', 'external stylesheet'),
  articleJs: mark('ARTICLE-JS', '#4363d8', 'external script'),
  articleEnd: mark('ARTICLE-END', '#f58231', 'last image, below the fold'),
  shopTop: mark('SHOP-TOP', '#911eb4', 'static HTML'),
  shopOffer: mark('SHOP-OFFER', '#42d4f4', 'fetch started 300 ms after parsing'),
  shopLazyMid: mark('SHOP-LAZY-MID', '#f032e6', 'lazy image that a jump to the bottom skips'),
  shopLazyEnd: mark('SHOP-LAZY-END', '#bfef45', 'lazy image at the bottom'),
  gbk: mark('GBK-中文证据', '#469990', 'GBK declared only in a meta tag'),
  tallTop: mark('TALL-TOP', '#9a6324', 'static HTML'),
  tallEnd: mark('TALL-END', '#800000', 'last rows of a 40,000 px page'),
  innerTop: mark('INNER-TOP', '#808000', 'static HTML'),
  innerEnd: mark('INNER-END', '#000075', 'end of an overflow:auto element'),
  redirect: mark('REDIRECT-FINAL', '#ffe119', '302, meta refresh, then script navigation'),
  busyPoll: mark('BUSY-POLL', '#dc6e14', 'endless polling'),
  busySse: mark('BUSY-SSE', '#146edc', 'event stream that never ends'),
  iframe: mark('FRAMES-IFRAME', '#6e14dc', 'same-origin iframe'),
  shadowOpen: mark('FRAMES-SHADOW-OPEN', '#14dc6e', 'open shadow root'),
  shadowClosed: mark('FRAMES-SHADOW-CLOSED', '#dc146e', 'closed shadow root'),
  canvas: mark('FRAMES-CANVAS', '#6edc14', 'canvas; text and colour are pixels only'),
  videoPage: mark('VIDEO-PAGE', '#b45a96', 'static HTML'),
  videoFrame: mark(
    'VIDEO-FRAME',
    '#1eb4b4',
    'decoded video (colour approximate); text is in the file metadata',
  ),
  missing: mark('MISSING-BODY', '#5a96b4', 'body of a 404 response'),
  dialog: mark('DIALOG-AFTER', '#96b45a', 'shown once an alert is dismissed'),
  download: mark('DOWNLOAD-PDF', '#c83232', 'PDF sent as an attachment'),
};
export const ALERT_TEXT = 'MARK-DIALOG-MESSAGE';
export const TALL_PX = 40_000;
export const OFFER = { price: '1299.00', seller: '示例数码专营店' };

export const PAGES = {
  '/article': { status: 200, markers: [M.articleTop, M.articleCss, M.articleJs, M.articleEnd] },
  '/shop': { status: 200, ...OFFER, markers: [M.shopTop, M.shopOffer, M.shopLazyMid, M.shopLazyEnd] },
  '/gbk': { status: 200, markers: [M.gbk] },
  '/tall': { status: 200, height: TALL_PX, markers: [M.tallTop, M.tallEnd] },
  '/inner-scroll': { status: 200, markers: [M.innerTop, M.innerEnd] },
  '/redirect': {
    status: 302,
    via: ['/redirect/meta', '/redirect/js', '/redirect/final'],
    markers: [M.redirect],
  },
  '/busy': { status: 200, markers: [M.busyPoll, M.busySse] },
  '/frames': { status: 200, markers: [M.iframe, M.shadowOpen, M.shadowClosed, M.canvas] },
  '/video': { status: 200, file: '/media/clip.webm', markers: [M.videoPage, M.videoFrame] },
  '/missing': { status: 404, markers: [M.missing] },
  '/dialog': { status: 200, alert: ALERT_TEXT, markers: [M.dialog] },
  '/download': { status: 200, markers: [M.download] },
};
