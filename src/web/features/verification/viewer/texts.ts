import type { Text } from '#rules/text';

export const CHOOSER_TEXTS = {
  zip: { zh: '选择 ZIP 文件', en: 'Choose the ZIP file' },
  zipHint: { zh: '证据册或证据包，也可以拖到这里', en: 'A court bundle or packages. Or drop it here' },
  folder: { zh: '或选择解压出的文件夹', en: 'Or its unpacked folder' },
  folderHint: {
    zh: '浏览器若询问是否“上传”，文件也只在本机读取',
    en: 'Your browser may say "upload", but it is only read here',
  },
  chosen: { zh: '{count} 个文件', en: '{count} {count, plural, one {file} other {files}}' },
  checking: { zh: '正在核验', en: 'Checking' },
  unreadable: {
    zh: '无法读取所选内容，请点击上面的按钮重新选择。',
    en: 'That could not be read. Choose it again with a button above.',
  },
  advanced: { zh: '供技术人员：使用信任文件', en: 'For technicians: use a trust file' },
  trust: { zh: '信任文件（.json）', en: 'Trust file (.json)' },
  siteTrust: { zh: '默认使用本站公布的密钥', en: 'By default, the keys that this site publishes' },
  noTrust: {
    zh: '其中是平台的公钥，须通过可信渠道取得。有了它，可以离线确认签发方。',
    en: "It holds the platform's public keys, and confirms the signer offline. Get it by a route that you trust.",
  },
  notTrust: { zh: '这不是信任文件，请重新选择。', en: 'That is not a trust file. Choose another.' },
} satisfies Record<string, Text>;

export const TRUST_FINGERPRINT: Text = { zh: '信任文件指纹', en: 'Trust file fingerprint' };
export const CHECK_CODE: Text = { zh: '核对码', en: 'Check code' };
export const CHECK_CODE_HINT: Text = {
  zh: '应与查看页面（打开查看.html 或 verify.html）显示的核对码完全相同。',
  en: 'The viewer that came with the files must show exactly this code.',
};

/** Without a trust file an unknown signer is the usual case, and no cause for alarm. */
export const UNCHANGED: Text = { zh: '未见改动', en: 'No change found' };
