// Apart from the other enums, so that the offline viewer holds only these.
import type { FileRole } from '#generated/types';
import type { Text } from '#rules/text';

export const FILE_ROLE_TEXTS: Record<FileRole, Text> = {
  screenshot: { zh: '截图', en: 'Screenshot' },
  dom: { zh: '页面结构', en: 'Page structure' },
  text: { zh: '页面文字', en: 'Text' },
  archive: { zh: '网页存档', en: 'Web archive' },
  report: { zh: '取证报告', en: 'Report' },
  download: { zh: '下载的文件', en: 'Download' },
  video: { zh: '视频', en: 'Video' },
  print: { zh: '打印件', en: 'Print' },
  original: { zh: '原件', en: 'Original' },
  audio: { zh: '音频', en: 'Audio' },
  actions: { zh: '操作记录', en: 'Actions' },
  linked: { zh: '关联页面', en: 'Linked page' },
  copy: { zh: '页面副本', en: 'Copy of the page' },
  sockets: { zh: 'WebSocket 消息', en: 'WebSocket messages' },
  ownVisit: { zh: '平台自己的访问（未登录）', en: "The platform's own visit, signed out" },
  derived: { zh: '衍生数据', en: 'Derived' },
};
