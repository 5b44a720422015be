import type { Text } from '#rules/text';

export const PANEL_TEXTS = {
  panel: { zh: '模拟面板', en: 'Mock panel' },
  simulation: { zh: '模拟数据，不会保全任何证据', en: 'Mock data: nothing is preserved' },
  recording: { zh: '正在录制，操作真实生效', en: 'Recording: actions are real' },
  replay: { zh: '模拟数据，正在回放', en: 'Mock data: replaying' },
  role: { zh: '角色', en: 'Role' },
  visitor: { zh: '访客（未登录）', en: 'Visitor (signed out)' },
  anyPassword: { zh: '登录时可用任意密码。', en: 'Any password signs in.' },
  scenario: { zh: '场景', en: 'Scenario' },
  reset: { zh: '重置数据', en: 'Reset the rows' },
  load: { zh: '回放录制文件', en: 'Replay a recording' },
  playing: {
    zh: '{name}，共 {count} 次调用',
    en: '{name}, with {count} {count, plural, one {call} other {calls}}',
  },
  restart: { zh: '从头回放', en: 'Replay from the start' },
  stop: { zh: '停止回放', en: 'Stop replaying' },
  recorded: { zh: '已录制对 {server} 的 {count} 次调用。', en: 'Calls to {server} so far: {count}.' },
  secrets: {
    zh: '密码、令牌、验证码、电话和证件号已去除。名称和网址会保留，分享前请先查看。',
    en: 'Passwords, tokens, codes, phones and identity numbers are removed. Names and links stay, so read the file before you share it.',
  },
  save: { zh: '保存录制文件', en: 'Save the recording' },
  discard: { zh: '清空并重新录制', en: 'Discard and record anew' },
} satisfies Record<string, Text>;
