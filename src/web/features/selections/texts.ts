import type { BulkVerb } from '#generated/types';
import type { Text } from '#rules/text';

export const TEXTS = {
  bar: { zh: '批量操作', en: 'Act on the selection' },
  ticked: { zh: '已选 {count} 份', en: '{count} selected' },
  allSelected: { zh: '已选符合条件的全部 {count} 份', en: 'All {count} that match are selected' },
  selectAll: { zh: '选择符合条件的全部 {total} 份', en: 'Select all {total} that match' },
  selectAtLeast: {
    zh: '选择符合条件的全部（至少 {total} 份）',
    en: 'Select all that match (at least {total})',
  },
  clear: { zh: '取消选择', en: 'Clear the selection' },
  nothingLeft: {
    zh: '所选的证据已不存在，或您已无权查看。',
    en: 'The selected records are gone, or you can no longer see them.',
  },

  download: { zh: '打包下载', en: 'Download' },
  downloadName: { zh: '证据（{count} 份）.zip', en: 'evidence ({count}).zip' },
  downloadBegun: {
    zh: '下载已开始，请在浏览器的下载列表中查看。未能包含的证据列在压缩包的目录表中。',
    en: "The download has begun: see your browser's list of downloads. Its index sheet names any record that is left out.",
  },
  share: { zh: '分享', en: 'Share' },
  bundle: { zh: '加入证据册', en: 'Add to a bundle' },
  notarize: { zh: '申请公证', en: 'Apply for notarization' },
  tooMany: {
    zh: '一次最多 {limit} 份证据，现在选了 {total} 份。请缩小范围后分批办理。',
    en: 'This takes at most {limit} records, and you selected {total}. Narrow the selection, and do it in parts.',
  },

  fileAbout: {
    zh: '将 {count} 份证据归入案件，该案件的成员都能看到它们。原来所在的案件不变。',
    en: "The case's members will see {count, plural, one {this record} other {these {count} records}}. Other cases keep what they have.",
  },
  appliesTo: {
    zh: '适用于所选的 {count} 份证据。',
    en: 'For the {count, plural, one {selected record} other {{count} selected records}}.',
  },
  unfileAbout: {
    zh: '将 {count} 份证据移出本案，证据不会被删除。移出后不属于任何案件的证据，只有取证人和主账户能看到。',
    en: 'This takes {count} {count, plural, one {record} other {records}} out of this case, and deletes none. A record that is then in no case goes back to its maker and the main account.',
  },
  deleteAbout: {
    zh: '将删除 {count} 份证据，所在的各个案件中也不再显示。{days} 天内可以逐份恢复；之后文件将被永久清除，日志中的记录会保留。',
    en: 'This deletes {count} {count, plural, one {record} other {records}}, from every case too. Each can be restored for {days} {days, plural, one {day} other {days}}. After that its files are removed for good; its log entry stays.',
  },

  newBundle: { zh: '新建证据册', en: 'Make a new bundle' },
  existingBundle: { zh: '或加入已有的证据册', en: 'Or add to one that you have' },
  findBundle: { zh: '搜索证据册', en: 'Search the bundles' },
  noBundles: { zh: '没有找到证据册', en: 'No bundle was found' },
  moreBundles: {
    zh: '只列出最近的 {count} 个，其余的请搜索。',
    en: 'These are the latest {count}. Search for the others.',
  },

  progress: { zh: '{verb}：{done} / {total}', en: '{verb}: {done} of {total}' },
  keepsRunning: { zh: '可以离开此页面，处理会继续进行。', en: 'You can leave this page. The work goes on.' },
  finished: { zh: '{verb}：已完成 {count} 份', en: '{verb}: {count} done' },
  finishedPartly: {
    zh: '{verb}：已完成 {count} 份，{leftOut} 份未处理',
    en: '{verb}: {count} done, {leftOut} left out',
  },
  unnamed: { zh: '一份证据', en: 'A record' },
  moreLeftOut: { zh: '另有 {count} 份未列出。', en: 'Not listed: {count} more.' },
} satisfies Record<string, Text>;

export const VERB_TEXTS: Record<BulkVerb, Text> = {
  file: { zh: '归入案件', en: 'File in a case' },
  unfile: { zh: '移出本案', en: 'Take out of this case' },
  label: { zh: '添加标签', en: 'Add a label' },
  unlabel: { zh: '移除标签', en: 'Remove a label' },
  delete: { zh: '删除', en: 'Delete' },
};
