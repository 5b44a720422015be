import type { Text } from '#rules/text';

export const CHECKER_TEXTS = {
  package: { zh: '证据包（.zip）', en: 'Evidence package (.zip)' },
  folder: { zh: '或已解压的文件夹', en: 'Or an unpacked folder' },
  chooseFolder: {
    zh: '浏览器若询问是否“上传”，文件也只在本机读取',
    en: 'Your browser may say "upload", but it is only read here',
  },
  trust: { zh: '信任文件（.json）', en: 'Trust file (.json)' },
  choose: { zh: '点击选择或拖到这里，可多选', en: 'Choose one or several, or drop them here' },
  chosen: { zh: '{count} 个文件', en: '{count} {count, plural, one {file} other {files}}' },
  tally: { zh: '共 {total} 个，{count} 个验证通过', en: '{count} of {total} verified' },
  openEach: {
    zh: '展开一项，可查看其来源、取证警告，以及时间由谁担保。',
    en: 'Open one to see its source, its warnings, and who vouches for its time.',
  },
  siteTrust: { zh: '默认使用本站公布的密钥', en: 'By default, the keys that this site publishes' },
  noTrust: { zh: '没有它就无法得知签发方', en: 'Without one, the signer cannot be known' },
  notTrust: { zh: '这不是信任文件，请重新选择。', en: 'That is not a trust file. Choose another.' },
  unreadable: { zh: '无法读取该文件，请重新选择。', en: 'The file could not be read. Choose it again.' },
  checking: { zh: '正在核验', en: 'Checking' },
  fingerprint: { zh: '信任文件指纹', en: 'Trust file fingerprint' },
  states: { zh: '证据包载明', en: 'The package states' },
  warnings: { zh: '取证警告', en: 'Capture warnings' },
  passed: { zh: '通过', en: 'Passed' },
  untrusted: { zh: '未知', en: 'Unknown' },
  unmet: { zh: '未满足', en: 'Unmet' },
  failed: { zh: '未通过', en: 'Failed' },
  skipped: { zh: '未检查', en: 'Skipped' },
} satisfies Record<string, Text>;
