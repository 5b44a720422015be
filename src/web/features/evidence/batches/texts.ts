import type { Text } from '#rules/text';

export const TEXTS = {
  notarize: { zh: '为这批证据申请公证', en: 'Notarize this evidence' },
  bundle: { zh: '用这批证据制作证据册', en: 'Put this evidence in a court bundle' },
  batches: { zh: '批量任务', en: 'Batches' },
  batchesAbout: {
    zh: '导入的每一行，要么完整保全，要么注明原因。',
    en: 'Each imported row is either preserved whole or flagged with the reason.',
  },
  importAbout: {
    zh: '先预览每一行，确认后才开始取证。',
    en: 'You see every row first. Nothing is captured until you start the batch.',
  },
  chooseFile: { zh: '点击选择表格，或把它拖到这里', en: 'Choose a spreadsheet, or drop it here' },
  formats: { zh: '支持 .xlsx、.xls、.csv、.tsv 和 .txt', en: '.xlsx, .xls, .csv, .tsv or .txt' },
  template: { zh: '下载模板', en: 'Download the template' },
  paste: {
    zh: '或粘贴网址、分享文字或表格中的单元格',
    en: "Or paste links, share texts or a spreadsheet's cells",
  },
  pastedName: { zh: '粘贴的网址', en: 'Pasted links' },
  read: { zh: '预览', en: 'Preview' },
  reading: { zh: '正在读取…', en: 'Reading…' },
  found: {
    zh: '{links} 个网址，其中 {duplicates} 个重复；另有 {problems} 行未导入。',
    en: 'Links: {links}. Duplicates among them: {duplicates}. Rows not imported: {problems}.',
  },
  checkFile: { zh: '开始前请核对', en: 'Check before you start' },
  rowsToCheck: {
    zh: '有 {count} 个网址附有提示，需要核对（最先是第 {first} 行）。',
    en: 'Links with a note to check: {count}, the first being in row {first}.',
  },
  onlyFlagged: { zh: '只看重复和有问题的行', en: 'Only duplicates and problems' },
  chooseRow: { zh: '取证第 {place} 行', en: 'Capture row {place}' },
  chooseAll: { zh: '全选', en: 'Select all' },
  link: { zh: '网址', en: 'Link' },
  options: { zh: '取证选项', en: 'Options' },
  batchName: { zh: '任务名称', en: "The batch's name" },
  typeByLink: { zh: '留空则按网址所属的平台判断。', en: "Left empty, each link's site decides." },
  start: { zh: '开始取证（{count} 个）', en: 'Start the batch ({count})' },
  another: { zh: '重新导入', en: 'Import something else' },

  done: { zh: '已处理 {done} / {total}', en: '{done} of {total} done' },
  keepsRunning: { zh: '可以关闭此页面，任务会继续进行。', en: 'You can close this page. The batch goes on.' },
  paused: {
    zh: '服务器的网络似乎已中断，任务已暂停。网络恢复后会自动继续。',
    en: 'The server seems to have lost its network, so the batch is paused. It goes on when the network is back.',
  },
  slowed: {
    zh: '{hosts} 要求验证或限制了访问频率，已放慢对它的访问。',
    en: '{hosts} answered with a challenge or asked for fewer requests, and is being visited more slowly.',
  },
  rows: { zh: '网址（{count}）', en: 'Links ({count})' },
  skipped: { zh: '未取证的行（{count}）', en: 'Skipped rows ({count})' },
  content: { zh: '内容', en: 'Content' },
  reason: { zh: '原因', en: 'Reason' },
  downloadAll: { zh: '下载全部', en: 'Download all' },
  sheet: { zh: '下载结果表', en: 'Result sheet' },
  retry: { zh: '重试未完成的行', en: 'Retry flagged rows' },
  signInAndRetry: { zh: '登录后重试', en: 'Sign in and retry' },
  retried: { zh: '已重新排队', en: 'Queued again' },
  cancel: { zh: '取消剩余的行', en: 'Cancel the rest' },
  cancelQuestion: {
    zh: '已保全的证据不受影响，被取消的行之后可以重试。',
    en: 'What is preserved stays. The cancelled rows can be retried later.',
  },
  cancelled: { zh: '已取消', en: 'Cancelled' },
} satisfies Record<string, Text>;
