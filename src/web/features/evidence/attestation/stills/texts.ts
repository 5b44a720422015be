import type { Text } from '#rules/text';

export const STILL_TEXTS = {
  title: { zh: '标记的画面', en: 'Marked stills' },
  mark: { zh: '标记当前画面', en: 'Mark this frame' },
  howTo: {
    zh: '在要紧的画面处暂停，加以标记。制作证据册时，这些画面连同时间和说明默认编入。',
    en: 'Pause at a frame that matters, and mark it. By default a court bundle prints these stills with their times and notes.',
  },
  notSealed: {
    zh: '标记和说明是事后添加的，未经封存，不属于证据。',
    en: 'Marks and notes are added afterwards. They are not sealed, and are no part of the evidence.',
  },
  undecodable: {
    zh: '平台无法解码这段录像，证据册中不会有这些画面。需要画面时，请另行上传截图。',
    en: 'The platform cannot decode this video, so a bundle will lack these pictures. If you need them, upload screenshots too.',
  },
  notPlaying: {
    zh: '录像尚未载入，或这个浏览器无法播放它。',
    en: 'The video has not loaded yet, or this browser cannot play it.',
  },
  tooMany: { zh: '一份证据最多标记 {most} 个画面。', en: 'A record takes at most {most} marked stills.' },
  note: { zh: '{time} 处画面的说明', en: 'Note on the frame at {time}' },
  example: {
    zh: '例如：对方的个人资料页，可见其微信号',
    en: "Such as: the other party's profile, with their account id",
  },
  goTo: { zh: '跳到 {time}', en: 'Go to {time}' },
  edit: { zh: '修改 {time} 处的说明', en: 'Edit the note at {time}' },
  remove: { zh: '删除 {time} 处的标记', en: 'Remove the mark at {time}' },
  removeQuestion: { zh: '删除这个标记及其说明？', en: 'Remove this mark and its note?' },
} satisfies Record<string, Text>;
