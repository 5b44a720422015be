import type { Text } from '#rules/text';

export const TEXTS = {
  facts: { zh: '基本信息', en: 'Facts' },
  proof: { zh: '证明', en: 'Proof' },
  publicRecord: { zh: '公开记录', en: 'Public record' },
  files: { zh: '封存的文件', en: 'Sealed files' },
  custody: { zh: '保管记录', en: 'Custody' },
  showAll: { zh: '显示全部 {count} 条', en: 'Show all {count}' },
  byPlatform: { zh: '平台', en: 'The platform' },
  downloadFile: { zh: '下载 {name}', en: 'Download {name}' },
  screenshot: { zh: '页面截图，第 {part} 部分', en: 'Screenshot of the page, part {part}' },
  noPreview: {
    zh: '此类文件不在页面中打开，请下载后查看。',
    en: 'This kind of file is not opened in the page. Download it to see it.',
  },
  digestOnly: {
    zh: '只保全了摘要，原文件由持有人保管。',
    en: 'Only the digest was preserved. The holder keeps the file.',
  },
  partial: {
    zh: '本次取证不完整，已取得的内容均已封存',
    en: 'This capture is partial. What was obtained is sealed',
  },
  failed: { zh: '取证失败，未封存任何内容', en: 'The capture failed, and nothing was sealed' },
  toConfirm: {
    zh: '内容已经封存。请查看预览，确认后即可下载。',
    en: 'It is sealed already. Look at the preview, and confirm to release the downloads.',
  },
  deleted: { zh: '已删除，在 {time} 之前可以恢复。', en: 'Deleted. It can be restored until {time}.' },
  keepsRunning: { zh: '可以离开此页面，处理会继续进行。', en: 'You can leave this page. The work goes on.' },
  sealing: { zh: '写入日志并加盖时间戳', en: 'Log entry and timestamp' },
} satisfies Record<string, Text>;
