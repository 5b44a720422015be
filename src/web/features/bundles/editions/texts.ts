import type { Text } from '#rules/text';

export const EDITION_TEXTS = {
  title: { zh: '生成和版本', en: 'Editions' },
  preview: { zh: '预览', en: 'Preview' },
  build: { zh: '生成正式版', en: 'Build an edition' },
  unchanged: {
    zh: '已有一版与现在的编排一致，仍要再生成吗？',
    en: 'An edition is up to date. Build another?',
  },
  againQuestion: {
    zh: '查询旧版的人会看到“已有更新的一版”。',
    en: 'The look-up will say that a later one exists.',
  },
  about: {
    zh: '正式版有编号和签名，记入公开日志，可以下载和分享。它保留期间，其中的证据不能删除。',
    en: 'An edition is numbered, signed and entered in the public log, and can be downloaded and shared. While it is kept, its evidence cannot be deleted.',
  },
  noneYet: { zh: '还没有生成过。', en: 'Nothing has been built yet.' },
  buildingPreview: {
    zh: '正在生成预览，可以离开本页。',
    en: 'The preview is being built. You can leave this page.',
  },
  building: {
    zh: '正在生成正式版，可以离开本页。',
    en: 'The edition is being built. You can leave this page.',
  },
  stop: { zh: '停止', en: 'Stop' },
  stopped: { zh: '已停止', en: 'Stopped' },
  failed: { zh: '生成失败', en: 'The build failed' },
  dismiss: { zh: '知道了', en: 'Dismiss' },
  current: { zh: '与当前编排一致', en: 'Current' },
  outdated: { zh: '编排已修改', en: 'Changed since' },
  isOutdated: {
    zh: '生成之后编排又有修改，这里不含那些修改。',
    en: 'The arrangement has changed since this was built, and those changes are not in it.',
  },
  isPreview: {
    zh: '这是预览：没有签名，不能分享或打包下载，只保留一天。提交法院请生成正式版。',
    en: 'This is a preview. It is unsigned, cannot be shared or downloaded whole, and is kept for a day. Build an edition for the court.',
  },
  number: { zh: '编号', en: 'No.' },
  time: { zh: '生成时间', en: 'Built' },
  show: { zh: '查看', en: 'View' },
  download: { zh: '下载 ZIP', en: 'Download the ZIP' },
  delete: { zh: '删除此版', en: 'Delete this edition' },
  deleteQuestion: {
    zh: '此版的文件将被删除，其分享链接立即失效，其中的证据也不再因此版而禁止删除。已提交法院的版本请勿删除。',
    en: 'Its files are deleted and its shares end at once. It no longer holds its evidence against deletion. Keep an edition that you have filed.',
  },
  see: { zh: '查看', en: 'See them' },

  arranged: { zh: '当前编排', en: 'As it is arranged now' },
  pages: { zh: '页面', en: 'Pages' },
  files: { zh: '文件', en: 'Files' },
  shares: { zh: '分享', en: 'Sharing' },
  exhibits: { zh: '证据和立案信息', en: 'Exhibits and filing details' },

  shareAbout: {
    zh: '持有链接的人无需登录，即可查看此版的每一页，并得到完整的下载：全部 PDF、光盘文件和证据包。',
    en: 'Whoever has the link needs no sign-in, sees every page of this edition, and gets the whole download: all PDFs, the files for the disc, and the packages.',
  },
  sharePackages: {
    zh: '其中有 {count} 个证据包。证据包含有完整的原始文件和保管记录。有遮盖或节选的证据，只在勾选了“仍然附上原件”时才带证据包。',
    en: 'It has {count} {count, plural, one {package} other {packages}}. A package holds the whole original files and the custody chain. A masked or excerpted exhibit has one only if you chose to include its original.',
  },
  noPackages: { zh: '此版不含任何证据包。', en: 'This edition has no package.' },
} satisfies Record<string, Text>;
