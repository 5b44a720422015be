import type { Text } from '#rules/text';

export const KIT_TEXTS = {
  cannotUndo: { zh: '删除后不能恢复。', en: 'This cannot be undone.' },
  actions: { zh: '操作', en: 'Actions' },
  more: { zh: '更多操作', en: 'More actions' },
  undo: { zh: '撤销', en: 'Undo' },
  undone: { zh: '已撤销', en: 'Undone' },
  nothingYet: { zh: '还没有记录', en: 'Nothing here yet' },
  noMatch: { zh: '没有符合条件的记录', en: 'Nothing matches' },
  clearFilters: { zh: '清除筛选', en: 'Clear the filters' },
  total: { zh: '共 {total} 条', en: '{total} in all' },
  atLeast: { zh: '至少 {total} 条', en: 'At least {total}' },
  firstDay: { zh: '开始日期', en: 'From' },
  lastDay: { zh: '结束日期', en: 'To' },
  notFound: {
    zh: '没有这条记录。请核对网址和所登录的账户。',
    en: 'There is no such record. Check the address, and which account you are signed in to.',
  },
  shownOnce: {
    zh: '只显示这一次，请立即复制并妥善保管。',
    en: 'This is shown only now. Copy it, and keep it safe.',
  },
  localLink: {
    zh: '平台未设置公开地址，其他设备可能打不开此链接。',
    en: 'The platform has no public address, so other devices may not reach this link.',
  },
  choosePicture: { zh: '选择图片', en: 'Choose a picture' },
  chooseFile: { zh: '选择文件', en: 'Choose a file' },
  uploaded: { zh: '已上传', en: 'Uploaded' },
  replacePicture: { zh: '更换', en: 'Replace' },
  removePicture: { zh: '移除', en: 'Remove' },
  pictureTooLarge: { zh: '文件超过 {limit} 的上限。', en: 'The file is over the limit of {limit}.' },
  unplayable: {
    zh: '此文件无法在这个浏览器中加载或播放。可以刷新页面，或下载后查看。',
    en: 'This browser could not load or play the file. Reload the page, or download it.',
  },
  unsaved: { zh: '所填内容尚未保存。仍要离开吗？', en: 'What you have written is not saved. Leave anyway?' },
  changedSince: {
    zh: '您打开表单后，此项已在别处修改{now}。尚未保存；再次保存将以您填写的内容为准。',
    en: 'This was changed elsewhere after you opened the form{now}. Nothing is saved yet. Save again to replace it with yours.',
  },
  nowReads: { zh: '为“{value}”', en: ', to "{value}"' },
  forbidden: { zh: '您的账户无权使用此页面。', en: 'Your account may not use this page.' },
} satisfies Record<string, Text>;
