import type { RecordingInterruption } from '#generated/types';
import type { Text } from './text';

/** Why an on-site recording is partial. The user reads these before sealing, and they are sealed as warnings. */
export const INTERRUPTION_TEXTS = {
  sharingEnded: {
    zh: '录制因屏幕共享结束而终止，不是在录制页面上停止的。浏览器不告知原因：可能是点了浏览器的“停止共享”，也可能是被共享的窗口、标签页或屏幕已关闭。',
    en: 'The recording ended because screen sharing did, and not by Stop on the recording page. The browser does not say why: its own Stop sharing button may have been pressed, or the shared window, tab or screen closed.',
  },
  sourceLost: {
    zh: '录制因摄像头或麦克风不再可用（如被拔出，或许可被收回）而终止。',
    en: 'The recording ended because the camera or microphone was lost, as when it is unplugged or its permission is withdrawn.',
  },
  sourceMuted: {
    zh: '录制期间，摄像头或麦克风曾没有信号（如来电、锁屏或静音），该段的画面或声音可能缺失。',
    en: 'For a time the camera or microphone gave no signal, as during a call or when it is locked or muted. Picture or sound may be missing there.',
  },
  recorderFailed: {
    zh: '浏览器的录制功能出错或自行停止，结尾可能缺失。',
    en: "The browser's recorder failed or stopped by itself. The end may be missing.",
  },
  pageClosed: {
    zh: '录制页面在记下录制结束之前就已关闭、刷新或崩溃，结尾可能缺失。',
    en: 'The recording page was closed, reloaded or crashed before it had noted an end. The end may be missing.',
  },
  partsLost: {
    zh: '录制的后一部分未能存入设备，也未送达平台，已经丢失。',
    en: 'The last stretch was neither saved on the device nor received by the platform, and is lost.',
  },
} satisfies Record<RecordingInterruption, Text>;
