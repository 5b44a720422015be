import type { Text } from './text';

/** Everything that a capture may do to a page. */
const ACTION_TEXTS = {
  watchTimers: {
    zh: '观察页面的定时器，以判断何时加载完毕',
    en: "Watched the page's timers, to learn when it had finished",
  },
  scroll: { zh: '逐屏滚动到底部，再回到顶部', en: 'Scrolled to the end a screen at a time, and back' },
  scrollArea: { zh: '滚动内部区域并逐屏截图', en: 'Scrolled through an inner area, drawing each view' },
  scrollToDraw: { zh: '滚动页面以便截图', en: 'Scrolled in order to draw' },
  hideOverlays: {
    zh: '暂时隐藏遮挡内容的浮层，另行截取被遮挡的部分',
    en: 'Hid the overlays for a moment, to draw what lay behind them as well',
  },
  drawOffscreenContent: {
    zh: '让浏览器绘制屏幕之外的内容',
    en: 'Made the browser draw content that was off screen',
  },
  loadLazyPictures: {
    zh: '加载页面已指明但未加载的图片',
    en: 'Loaded pictures that the page named but left empty',
  },
  dismissDialog: { zh: '关闭对话框', en: 'Dismissed a dialog' },
  acceptDialog: { zh: '同意离开页面', en: 'Agreed to leave the page' },
  closePopup: { zh: '关闭弹出的窗口', en: 'Closed a pop-up window' },
  saveAsFile: { zh: '下载文件，而不在浏览器中打开', en: 'Downloaded the file instead of viewing it' },
  play: {
    zh: '静音启动播放器，并在第一帧暂停',
    en: 'Started the player, muted, and paused it at its first picture',
  },
  playThrough: {
    zh: '记录页面后将视频静音快进到结尾，以确认它不是片头广告',
    en: 'After recording, played the video to its end, fast and muted, in case it was an advertisement',
  },
  print: { zh: '打印为 PDF', en: 'Printed to PDF' },
} satisfies Record<string, Text>;

export type CaptureAction = keyof typeof ACTION_TEXTS;

/** A report of another version may name an action that this one does not know. */
export const describeAction = ({ action, detail }: { action: string; detail: string }): Text =>
  Object.hasOwn(ACTION_TEXTS, action) ? ACTION_TEXTS[action as CaptureAction] : { zh: detail, en: detail };
