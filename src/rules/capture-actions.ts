import { fill, type Text } from './text';

/** What a capture opens, and what it does to open it. */
const CONTROLS = {
  section: {
    name: { zh: '折叠区', en: 'a section' },
    action: { zh: '展开折叠区', en: 'Opened the section' },
  },
  tab: { name: { zh: '标签页', en: 'a tab' }, action: { zh: '切换到标签页', en: 'Chose the tab' } },
  more: { name: { zh: '更多内容', en: 'more content' }, action: { zh: '点击', en: 'Pressed' } },
  nextPage: { name: { zh: '下一页', en: 'the next page' }, action: { zh: '翻页', en: 'Turned the page' } },
  hover: {
    name: { zh: '悬停卡片', en: 'a hover card' },
    action: { zh: '鼠标悬停', en: 'Rested the pointer' },
  },
  slide: {
    name: { zh: '轮播图', en: 'a carousel' },
    action: { zh: '切换轮播图', en: 'Turned the carousel' },
  },
  track: {
    name: { zh: '轮播图', en: 'a carousel' },
    action: { zh: '滚动轮播图', en: 'Scrolled the carousel' },
  },
  wheel: {
    name: { zh: '下一屏', en: 'the next screen' },
    action: { zh: '翻到下一屏', en: 'Turned to the next screen' },
  },
  wait: {
    name: { zh: '预告的内容', en: 'announced content' },
    action: { zh: '等待预告的内容', en: 'Waited for announced content' },
  },
} satisfies Record<string, { name: Text; action: Text }>;

export type ControlKind = keyof typeof CONTROLS;

const isControl = (name: string): name is ControlKind => Object.hasOwn(CONTROLS, name);

export const describeControl = (kind: ControlKind | undefined, label: string): Text =>
  label || !kind ? { zh: `“${label}”`, en: `“${label}”` } : CONTROLS[kind].name;

/** Everything else that a capture may do to a page. */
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
  followingPage: { zh: '另行打开后续页面：{detail}', en: 'Opened a following page by itself: {detail}' },
  holdBack: {
    zh: '拦下了一个可能在网站上产生效果的请求：{detail}',
    en: 'Held back a request that might act on the site: {detail}',
  },
  print: { zh: '打印为 PDF', en: 'Printed to PDF' },
} satisfies Record<string, Text>;

export type CaptureAction = keyof typeof ACTION_TEXTS | ControlKind;

/** A report of another version may name an action that this one does not know. */
export function describeAction({ action, detail }: { action: string; detail: string }): Text {
  if (isControl(action)) {
    const { zh, en } = CONTROLS[action].action;
    return detail ? { zh: `${zh}：“${detail}”`, en: `${en}: “${detail}”` } : { zh, en };
  }
  const known: Partial<Record<string, Text>> = ACTION_TEXTS;
  return fill((Object.hasOwn(known, action) && known[action]) || { zh: '{detail}', en: '{detail}' }, {
    detail,
  });
}
