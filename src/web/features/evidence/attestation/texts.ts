import type { Text } from '#rules/text';

export const TEXTS = {
  facts: { zh: '基本信息', en: 'Facts' },
  proof: { zh: '证明', en: 'Proof' },
  publicRecord: { zh: '公开记录', en: 'Public record' },
  onlyReadInCases: {
    zh: '您在所属案件中只有查看权限：可以查看和下载，不能修改或分享。',
    en: 'You only read its case, so you can view and download it, but not change or share it.',
  },
  readOnly: {
    zh: '这是他人的证据。您的查看和下载都会记入保管链，持有人可以看到。',
    en: "This is someone else's evidence. Your viewing and your downloads enter its custody chain, where the holder sees them.",
  },
  custody: { zh: '保管记录', en: 'Custody' },
  showAll: { zh: '显示全部 {count} 条', en: 'Show all {count}' },
  reason: { zh: '，原因：{reason}', en: '. The reason: {reason}' },
  byPlatform: { zh: '平台', en: 'The platform' },

  screenshot: { zh: '页面截图，第 {part} 部分', en: 'Screenshot of the page, part {part}' },
  screenshots: { zh: '截图', en: 'Screenshot' },
  media: { zh: '视频', en: 'Video' },
  downloads: { zh: '下载的文件', en: 'Download' },
  ownVisit: { zh: '平台所见', en: 'As the platform saw it' },
  steps: { zh: '操作记录', en: 'Steps' },
  linked: { zh: '店铺页和执照', en: 'Shop and licence' },
  text: { zh: '文字', en: 'Text' },
  requests: { zh: '网络请求', en: 'Requests' },
  report: { zh: '取证报告', en: 'Report' },
  batch: { zh: '所属批量任务（第 {place} 行）', en: 'Its batch (row {place})' },
  nextAttempt: { zh: '之后的重新取证', en: 'The capture that retried this one' },
  earlierAttempt: { zh: '此前不完整的取证', en: 'The earlier, partial capture' },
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
  toPay: {
    zh: '内容已经封存。付费后即可下载证书和证据包。',
    en: 'It is sealed already. PaymentStep releases its certificate and its package.',
  },
  recording: { zh: '录像', en: 'Recording' },
  stranger: { zh: '持有链接的人', en: 'Someone with the link' },
  toConfirm: {
    zh: '内容已经封存。请查看预览，确认后即可下载。',
    en: 'It is sealed already. Look at the preview, and confirm to release the downloads.',
  },
  deleted: { zh: '已删除，在 {time} 之前可以恢复。', en: 'Deleted. It can be restored until {time}.' },
  keepsRunning: { zh: '可以离开此页面，处理会继续进行。', en: 'You can leave this page. The work goes on.' },
  sealing: { zh: '写入日志并加盖时间戳', en: 'Log entry and timestamp' },
} satisfies Record<string, Text>;
