// What a page and a remote browser say to each other.
import * as z from 'zod/mini';
import type { Text } from './text';

export const SOCKET_PATH = '/api/attestation/process/socket/';

/** The close code for a socket that another has replaced. Its page must not reconnect by itself. */
export const REPLACED = 4000;

export const MAX_TEXT_LENGTH = 10_000;

/** What one file chooser takes. A part must fit in a message, in base 64. */
export const UPLOAD = { files: 20, megabytes: 20, partBytes: 32 * 1024 };

export const UPLOAD_LIMIT_TEXT: Text = {
  zh: `每次最多 ${UPLOAD.files} 个文件，合计不超过 ${UPLOAD.megabytes} MB。`,
  en: `At most ${UPLOAD.files} files at a time, and ${UPLOAD.megabytes} MB together.`,
};

export const fitsUpload = (files: { size: number }[]) =>
  files.length <= UPLOAD.files &&
  files.reduce((sum, { size }) => sum + size, 0) <= UPLOAD.megabytes * 2 ** 20;

/** No other key is passed on, so none can reach the browser's own menus. */
export const KEYS = [
  ...(['Enter', 'Tab', 'Backspace', 'Delete', 'Escape', 'Home', 'End', 'PageUp', 'PageDown'] as const),
  ...(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'selectAll', 'undo'] as const),
];

const coordinate = z.number().check(z.gte(-10_000), z.lte(10_000));
const text = z.string().check(z.maxLength(MAX_TEXT_LENGTH));
const place = { x: coordinate, y: coordinate };
const count = z.int().check(z.gte(0));
const label = z.string().check(z.maxLength(255));
const pickedFile = z.object({ name: label.check(z.minLength(1)), type: label, size: count });

export type PickedFile = z.infer<typeof pickedFile>;

export const remoteCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal(['back', 'forward', 'reload', 'openTab']) }),
  z.object({ type: z.literal('navigate'), url: text }),
  z.object({ type: z.literal(['showTab', 'closeTab']), tab: z.int() }),
  z.object({
    type: z.literal(['down', 'move', 'up']),
    ...place,
    clicks: z.optional(z.int().check(z.gte(1), z.lte(3))),
  }),
  /** A long press on an emulated phone. */
  z.object({ type: z.literal('rightClick'), ...place }),
  z.object({ type: z.literal('wheel'), ...place, deltaX: coordinate, deltaY: coordinate }),
  z.object({ type: z.literal('key'), key: z.enum(KEYS), shift: z.optional(z.boolean()) }),
  z.object({ type: z.literal('text'), text }),
  z.object({ type: z.literal('choose'), index: z.int() }),
  /** Without a text, a prompt is accepted with its default value. */
  z.object({ type: z.literal('answer'), accept: z.boolean(), text: z.optional(text) }),
  /** Answers a file chooser, and cancels it if there are none. The files' bytes follow as one run, in base 64. */
  z.object({ type: z.literal('files'), chooser: z.int(), files: z.array(pickedFile) }),
  z.object({ type: z.literal('filePart'), chooser: z.int(), offset: count, data: z.base64() }),
  z.object({ type: z.literal('screenshot'), note: z.string().check(z.maxLength(200)) }),
  z.object({ type: z.literal(['resume', 'skip']) }),
  /** After each picture. No more are sent while a few are unacknowledged. */
  z.object({ type: z.literal('seen') }),
]);

export type RemoteCommand = z.infer<typeof remoteCommand>;

/** Sent whole, as JSON, whenever it changes. Pictures are binary messages, in JPEG. */
export interface RemoteState {
  width: number;
  height: number;
  tabs: { id: number; title: string; url: string }[];
  current: number;
  isLoading: boolean;
  screenshots: number;
  downloads: number;
  dialog?: { type: string; message: string; defaultValue: string };
  /** The page asks for files. `problem` says why the last choice was refused. */
  chooser?: { id: number; isMultiple: boolean; accept: string; problem?: Text };
  /** The options of a drop-down list, which the browser draws outside the picture. */
  choices?: string[];
  notice?: Text;
  /** Why a batch waits for a person. */
  pause?: Text;
}

export const REMOTE_ACTION_TEXTS = {
  cleanliness: { zh: '清洁性检查', en: 'Cleanliness check' },
  navigate: { zh: '输入网址', en: 'Entered an address' },
  back: { zh: '后退', en: 'Went back' },
  forward: { zh: '前进', en: 'Went forward' },
  reload: { zh: '刷新', en: 'Reloaded' },
  page: { zh: '显示页面', en: 'Page shown' },
  openTab: { zh: '打开标签页', en: 'Tab opened' },
  showTab: { zh: '切换标签页', en: 'Switched tab' },
  closeTab: { zh: '关闭标签页', en: 'Tab closed' },
  click: { zh: '点击', en: 'Clicked' },
  rightClick: { zh: '右键点击', en: 'Right-clicked' },
  longPress: { zh: '长按', en: 'Pressed and held' },
  drag: { zh: '拖动', en: 'Dragged' },
  scroll: { zh: '滚动', en: 'Scrolled' },
  type: { zh: '输入（内容不记录）', en: 'Typed (the text is not logged)' },
  enter: { zh: '按回车', en: 'Pressed Enter' },
  choose: { zh: '在下拉列表中选择', en: 'Chose from a list' },
  dialog: { zh: '页面弹出对话框', en: 'The page showed a dialog' },
  accept: { zh: '确认对话框', en: 'Accepted the dialog' },
  dismiss: { zh: '取消对话框', en: 'Dismissed the dialog' },
  screenshot: { zh: '截图', en: 'Took a screenshot' },
  download: { zh: '下载文件', en: 'Downloaded a file' },
  fileChooser: { zh: '页面请求选择文件', en: 'The page asked for files' },
  upload: { zh: '从操作人的设备向页面提供文件', en: "Gave the page a file from the operator's device" },
  noFile: { zh: '取消选择文件', en: 'Chose no file' },
  uploadFailed: { zh: '页面没有收下文件', en: 'The page did not take the files' },
  lend: { zh: '借用登录状态取证', en: 'Lent the sign-in to a capture' },
  showRow: { zh: '为批量任务打开页面', en: "Opened a batch's row for a person" },
  attach: { zh: '操作人已连接', en: 'The operator connected' },
  detach: { zh: '操作人已断开', en: 'The operator disconnected' },
} satisfies Record<string, Text>;

/** One entry of the sealed actions.json. */
export interface RemoteAction {
  at: string;
  /** Its place in the video. */
  seconds: number;
  action: keyof typeof REMOTE_ACTION_TEXTS;
  detail?: string;
}
