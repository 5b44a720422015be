import type { Text } from '#rules/text';

export const ON_SITE_TEXTS = {
  photo: { zh: '拍照取证', en: 'Photos' },
  footage: { zh: '录像取证', en: 'On-site videos' },
  sound: { zh: '录音取证', en: 'Sound recordings' },
  screen: { zh: '录屏取证', en: 'Screen recordings' },
  about: {
    zh: '在本页录制的内容边录边存、边录边传；上传的文件只证明其自上传时起未被改动。',
    en: 'What you record here is stored and sent as it is made. An upload proves only that it is unchanged since it arrived.',
  },
  method: { zh: '取得方式', en: 'Obtained' },
  take: { zh: '拍照', en: 'Take a photo' },
  record: { zh: '开始录制', en: 'Record' },
  upload: { zh: '上传文件', en: 'Upload files' },
  openCamera: { zh: '打开摄像头', en: 'Open the camera' },
  openMicrophone: { zh: '打开麦克风', en: 'Open the microphone' },
  chooseScreen: { zh: '选择要录制的屏幕', en: 'Choose what to record' },
  withPosition: { zh: '记录位置', en: 'Include my position' },
  positioned: {
    zh: '已定位（{time}），精度约 {accuracy} 米。',
    en: 'Position found at {time}, to within about {accuracy} m.',
  },
  locating: {
    zh: '正在定位。取得位置后，会连同定位时间一起记录。',
    en: 'Looking for the position. If it comes later, it is recorded with the time of the fix.',
  },
  sealAfterPosition: {
    zh: '定位结束后即可保全，最多等两分钟。',
    en: 'You can seal it once the search for the position ends, in two minutes at most.',
  },
  skipPosition: { zh: '不等了，不记录位置', en: 'Go on without a position' },
  loginEnded: {
    zh: '登录已失效，录制仍在本机继续。停止后重新登录，即可发送并保全。',
    en: 'Your login has ended, and recording goes on on this device. Once you stop, sign in again to send and seal it.',
  },
  noPosition: {
    zh: '未取得位置，证据中将没有位置。',
    en: 'No position was given, so the evidence will have none.',
  },
  stop: { zh: '停止', en: 'Stop' },
  recording: { zh: '正在录制 {time}', en: 'Recording {time}' },
  sent: { zh: '已发送 {sent} / {total} 段', en: 'Parts sent: {sent} of {total}' },
  notLocal: {
    zh: '本机存储不可用。在发送完之前请勿关闭本页。',
    en: "This device's storage is not available. Keep this page open until all is sent.",
  },
  seal: { zh: '保全', en: 'Seal it' },
  sealAbout: {
    zh: '请现在保全。未保全也未丢弃的录制，会在一天后由平台封存。',
    en: 'Seal it now. One that is neither sealed nor discarded is sealed by the platform after a day.',
  },
  discard: { zh: '丢弃', en: 'Discard' },
  discardQuestion: {
    zh: '这段录制将从本机和服务器上删除，无法恢复。',
    en: 'It is removed from this device and from the server, for good.',
  },
  interrupted: { zh: '这次录制将标注为不完整', en: 'This recording will be marked as partial' },
  stopHere: {
    zh: '请回到本页点“停止”来结束。若用浏览器的“停止共享”或关闭被共享的窗口，证据将标注为不完整。',
    en: "To end it, come back and press Stop on this page. The browser's Stop sharing, or closing the shared window, makes the evidence partial.",
  },
  sourceLost: {
    zh: '摄像头或麦克风已断开，请重新打开。',
    en: 'The camera or microphone was disconnected. Open it again.',
  },
  pending: {
    zh: '本机有一份 {time} 的录制尚未保全。',
    en: 'This device holds a recording of {time} that is not sealed yet.',
  },
  empty: { zh: '录制太短，没有录到任何内容。', en: 'It was stopped before anything had been recorded.' },
  leaveQuestion: {
    zh: '离开本页会停止录制。已录的内容会保留，等待保全。',
    en: 'Leaving this page stops the recording. What has been recorded is kept for you to seal.',
  },
  leave: { zh: '停止并离开', en: 'Stop and leave' },
  stay: { zh: '继续录制', en: 'Go on recording' },
  review: { zh: '查看并保全', en: 'Review and seal' },
  insecure: {
    zh: '浏览器只允许 HTTPS 页面使用摄像头、麦克风和屏幕。请运营者为平台配置 HTTPS。',
    en: 'Browsers allow the camera, microphone and screen only on HTTPS pages. Ask the operator to set that up.',
  },
  unsupported: {
    zh: '这个浏览器不能录制此类内容。手机浏览器大多不能录屏，微信等 App 的内置浏览器也有限制。',
    en: "This browser cannot record that. Most phones' browsers cannot record the screen, and those inside apps such as WeChat are limited too.",
  },
  refused: {
    zh: '未获得许可。请在地址栏的网站设置或系统设置中允许，然后重试。',
    en: "Permission was not given. Allow it in the address bar's site settings or in the system's, and try again.",
  },
  missing: {
    zh: '没有找到可用的设备，或它正被其他程序使用。',
    en: 'No such device was found, or another program is using it.',
  },
  fallback: {
    zh: '也可以用设备自带的应用录制，再上传。',
    en: "You can also record with the device's own app, and upload the file.",
  },
  install: { zh: '安装到手机', en: 'Install on a phone' },
  installAbout: {
    zh: '无需应用商店：本站可以像 App 一样添加到主屏幕。',
    en: 'No app store is needed: this site can be added to the home screen, like an app.',
  },
  scan: {
    zh: '用手机的相机扫码，在系统浏览器中打开并登录。',
    en: "Scan this with the phone's camera, open it in the phone's own browser, and sign in.",
  },
  android: {
    zh: 'Android：在浏览器菜单中选择“安装应用”或“添加到主屏幕”。',
    en: 'On Android, choose "Install app" or "Add to home screen" in the browser\'s menu.',
  },
  iphone: {
    zh: 'iPhone：在 Safari 中点“分享”，再选“添加到主屏幕”。',
    en: 'On an iPhone, tap Share in Safari, then "Add to Home Screen".',
  },
  online: {
    zh: '打开时需要网络；开始录制后断网也不会丢失。',
    en: 'It needs the network to open. Once a recording has begun, losing the network loses nothing.',
  },
} satisfies Record<string, Text>;
