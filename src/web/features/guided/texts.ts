import type { Text } from '#rules/text';

export const TEXTS = {
  title: { zh: '手机 App 录屏', en: 'Record an app' },
  about: {
    zh: '用自己的手机录下微信、淘宝、抖音等任何 App。录像的首尾带有平台的校验码，可据此核对完成的时间和录像的时长。',
    en: "Record WeChat, Taobao, Douyin or any other app on your own phone. The platform's codes at each end show when it was finished, and whether its length fits.",
  },
  create: { zh: '录制手机 App', en: 'Record an app on your phone' },
  createAbout: {
    zh: '下一步用手机扫码，按指引录屏并上传。封存时才收费。',
    en: 'Next you scan a code with the phone, which guides you through recording and uploading. You pay only when it is sealed.',
  },
  next: { zh: '生成二维码', en: 'Get the QR code' },
  scene: { zh: '场景', en: 'Scene' },
  verdict: { zh: '校验码核对', en: 'Check of the codes' },
  linkExpires: { zh: '链接有效期至', en: 'Link expires' },
  scan: { zh: '用手机相机扫码', en: "Scan this with the phone's camera" },
  scanAbout: {
    zh: '手机上无需登录。持有链接的人可以以您的名义上传，请勿外传。',
    en: 'The phone needs no login. Whoever has the link can upload in your name, so keep it to yourself.',
  },
  openHere: { zh: '正在用手机？直接打开', en: 'On the phone already? Open it here' },
  uploadHere: { zh: '或在这里上传', en: 'Or upload it here' },
  openEvidence: { zh: '查看证据', en: 'Open the evidence' },
  reopen: { zh: '重新开放，更换链接', en: 'Reopen with a new link' },
  reopenQuestion: {
    zh: '原链接立即失效，正在用它录屏或上传的手机须重新扫码。已显示的校验码和已上传的部分仍然有效。',
    en: 'The old link stops working at once, and a phone that is recording or uploading with it must scan again. The codes that were shown, and the parts that were sent, still count.',
  },
  again: { zh: '重新开放，另传一份', en: 'Reopen for another upload' },
  againQuestion: {
    zh: '传错了文件，或要改传转码后的录像时使用。已保全的证据不变；另传的一份是新的证据，另行收费。',
    en: 'Use this after a wrong file, or to send a converted one. The evidence stays as it is. Another upload is a further record, and is charged.',
  },
  deleteQuestion: {
    zh: '删除后链接失效，尚未上传的录像将无法再核对校验码。已保全的证据不受影响。',
    en: 'The link stops working, and a recording that is not yet uploaded can no longer be checked. Evidence that is preserved stays.',
  },

  prepare: { zh: '1. 打开手机自带的录屏', en: "1. Start the phone's own screen recorder" },
  iphone: {
    zh: 'iPhone：在控制中心点“屏幕录制”。安卓、鸿蒙：下拉通知栏点“屏幕录制”，并选择录制整个屏幕和系统声音。',
    en: 'iPhone: choose Screen Recording in Control Centre. Android: pull down the quick settings, choose Screen record, and include the whole screen and its sound.',
  },
  noPause: {
    zh: '先看一遍第 3 步的清单。全程不要暂停、锁屏或剪辑；屏幕上的一切都会成为证据，建议打开勿扰模式。',
    en: 'Read the list in step 3 first. Do not pause, lock the phone or edit. All that shows becomes evidence, so turn on Do Not Disturb.',
  },
  inWechat: {
    zh: '在微信里打开的页面，切到聊天时会被关闭。请点右上角“···”，选择“在浏览器打开”。',
    en: 'WeChat closes this page when you go to a chat. Tap ··· at the top right, and open it in your browser.',
  },
  opening: { zh: '2. 录下开始码', en: '2. Record the opening code' },
  steps: { zh: '3. 切换到 App，逐项操作', en: '3. Switch to the app, and do these' },
  stepsAbout: {
    zh: '可随时回来查看。勾选的内容作为您的自述封存。',
    en: 'You can come back to look at any time. Your ticks are sealed as your own statement.',
  },
  closing: {
    zh: '4. 回到本页，录下结束码，再停止录屏',
    en: '4. Come back, record the closing code, and stop',
  },
  upload: { zh: '5. 上传', en: '5. Upload' },
  showOpening: { zh: '录屏已开始，显示开始码', en: 'Recording now: show the opening code' },
  showClosing: { zh: '显示结束码', en: 'Show the closing code' },
  hold: {
    zh: '请停留几秒，校验码会自动更换……',
    en: 'Stay here for a few seconds. The code changes by itself…',
  },
  openingDone: {
    zh: '可以了。保持录屏，切换到 App。',
    en: 'That will do. Keep recording, and switch to the app.',
  },
  closingDone: { zh: '可以了。现在停止录屏。', en: 'That will do. Stop the recording now.' },
  slow: { zh: '正在获取校验码。请保持联网。', en: 'Fetching a code. Keep the phone online.' },
  beijing: { zh: '北京时间（平台时钟）', en: "Beijing time, by the platform's clock" },

  chooseVideo: { zh: '选择录屏文件', en: 'Choose the recording' },
  addScreenshots: { zh: '添加截图（可选）', en: 'Add screenshots (optional)' },
  original: {
    zh: '请上传相册里的原始文件，不要先经微信转发。中断后重新选择同一文件即可续传。',
    en: 'Upload the original from the gallery, not a copy sent through WeChat. If it is interrupted, choose the same file to go on.',
  },
  screenshotsAbout: {
    zh: '截图按下列顺序封存。截图没有校验码，只能表明其在上传时已存在。',
    en: 'Screenshots are sealed in this order. They carry no code, and show only that they existed at the upload.',
  },
  codeNotShown: {
    zh: '还没有显示过{phase}。现在上传仍会封存，但会标记为“不符”。',
    en: '{phase}: not shown yet. The recording would be sealed, but flagged.',
  },
  empty: { zh: '“{name}”是空文件（0 字节）。', en: '"{name}" is empty (0 bytes).' },
  tooLarge: { zh: '“{name}”超过 {limit} 的上限。', en: '"{name}" is over the limit of {limit}.' },
  tooMany: { zh: '一次最多 {limit} 张截图。', en: 'At most {limit} screenshots can be added.' },
  up: { zh: '上移 {name}', en: 'Move {name} up' },
  down: { zh: '下移 {name}', en: 'Move {name} down' },
  remove: { zh: '移除 {name}', en: 'Remove {name}' },
  send: { zh: '上传并保全', en: 'Upload and preserve' },
  sending: { zh: '正在上传，请保持本页打开', en: 'Uploading. Keep this page open' },

  expired: {
    zh: '链接已过期。在控制台点“重新开放”并重新扫码，已录好的视频仍可上传。',
    en: 'The link has expired. Choose Reopen in the console and scan again. You can still upload what you recorded.',
  },
  checking: {
    zh: '已全部收到，正在核对校验码并封存。可以关闭本页。',
    en: 'All of it has arrived, and is being checked and sealed. You can close this page.',
  },
  agrees: { zh: '已保全，校验码核对相符。', en: 'It is preserved, and its codes agree.' },
  differs: {
    zh: '已保全，但未通过校验码核对。如果内容还在，建议重新录制一次。',
    en: 'It is preserved, but did not pass the check of its codes. If the content is still there, record it again.',
  },
  notChecked: { zh: '已保全，但有未核对之处。', en: 'It is preserved, but not all of it was checked.' },
  keepOriginal: {
    zh: '请保留手机和其中的原始内容，法院可能要求当庭出示。',
    en: 'Keep the phone and the original content on it. A court may ask to see them.',
  },
} satisfies Record<string, Text>;
