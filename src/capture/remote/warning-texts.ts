import type { Text } from '#rules/text';

export const REMOTE_WARNING_TEXTS = {
  recordingTimeLimit: {
    zh: '录制达到时间上限，由平台结束，操作可能尚未完成。',
    en: 'The platform ended the recording at its time limit, and the operator may not have finished.',
  },
  recordingClientLost: {
    zh: '与操作人的连接中断，录制由平台结束，操作可能尚未完成。',
    en: 'The platform ended the recording because it had lost the operator, who may not have finished.',
  },
  recordingInterrupted: {
    zh: '录制因服务器停止或出错而中断。已保存的内容均已封存，最后几秒可能缺失。',
    en: 'The server stopped or met a fault during the recording. What had been stored is sealed, and the last few seconds may be missing.',
  },
  recordingEmpty: {
    zh: '录制在保存任何画面之前就中断了。',
    en: 'The recording broke off before any picture had been stored.',
  },
  recordingDamaged: {
    zh: '已保存的录制有一段损坏或丢失，只封存了在它之前的内容。',
    en: 'A stored part of the recording is damaged or missing, and only what came before it is sealed.',
  },
  passwordWithheld: {
    zh: '{url} 的源内容中含有您输入的密码，因此未封存；画面不受影响。',
    en: 'The source of {url} held a password that was typed, so it was not sealed. Its pictures are unaffected.',
  },
  noEncoder: {
    zh: '服务器上的浏览器无法编码视频，因此不能录制。',
    en: "The server's browser cannot encode video, so it cannot record.",
  },
} satisfies Record<string, Text>;
