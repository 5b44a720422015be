import type { Text } from '#rules/text';

/** Why a page could not be reached at all. */
const ACCESS = {
  invalidUrl: {
    zh: '这不是有效的网址。请输入以 http:// 或 https:// 开头的完整网址。',
    en: 'This is not a valid web address. Enter a full address that starts with http:// or https://.',
  },
  credentialsInUrl: {
    zh: '网址中含有用户名或密码，它们会被永久写入证据。请去掉后重试。',
    en: 'The address holds a user name or password, which would be sealed for good. Remove it and try again.',
  },
  noBrowser: {
    zh: '服务器上没有找到浏览器。请安装 Chromium、Chrome 或 Edge，或将 YINZHENG_CHROMIUM 设为其路径，然后重新启动。',
    en: 'No browser was found on the server. Install Chromium, Chrome or Edge, or set YINZHENG_CHROMIUM to its path, then restart.',
  },
  browserStart: {
    zh: '浏览器（{path}）无法启动：{reason}。可用 YINZHENG_CHROMIUM 指定其他浏览器。',
    en: 'The browser ({path}) could not start: {reason}. YINZHENG_CHROMIUM can name another one.',
  },
  browserSandbox: {
    zh: '浏览器的沙箱在此系统上无法启动，因此未打开网页。请允许非特权用户命名空间，或安装浏览器的沙箱组件（Debian：chromium-sandbox）。',
    en: "The browser's sandbox cannot start on this system, so the page was not opened. Allow unprivileged user namespaces, or install the browser's sandbox package (Debian: chromium-sandbox).",
  },
  addressRefused: {
    zh: '已拒绝连接 {target}：{address} 不是公网地址。如确需取证，请管理员将 {target} 加入 YINZHENG_ALLOW_HOSTS。',
    en: '{target} was refused: {address} is not a public address. To capture it, the operator can add {target} to YINZHENG_ALLOW_HOSTS.',
  },
  fakeAddress: {
    zh: '已拒绝连接 {target}：{address} 属于 198.18.0.0/15，通常是本机代理软件（fake-IP 模式）给出的虚拟地址。请让代理软件返回真实地址或将其关闭，或将 {target} 加入 YINZHENG_ALLOW_HOSTS。',
    en: '{target} was refused: {address} lies in 198.18.0.0/15, which usually means that a proxy program on this computer answers DNS with made-up addresses (fake-IP mode). Make it give real addresses, turn it off, or add {target} to YINZHENG_ALLOW_HOSTS.',
  },
  nameNotFound: {
    zh: '无法解析域名 {host}（{reason}）。请检查网址和服务器的网络。',
    en: "The name {host} could not be resolved ({reason}). Check the address and the server's network.",
  },
  unreachable: {
    zh: '无法连接 {target}（{reason}）。网站可能已关闭，或无法从本服务器访问。',
    en: 'Could not connect to {target} ({reason}). The site may be down, or out of reach of this server.',
  },
  upstreamProxy: {
    zh: '无法通过上游代理 {proxy} 连接 {target}（{reason}）。请检查 YINZHENG_UPSTREAM_PROXY。',
    en: 'Could not reach {target} through the upstream proxy {proxy} ({reason}). Check YINZHENG_UPSTREAM_PROXY.',
  },
  loadFailed: {
    zh: '浏览器无法打开 {url}（{reason}）。',
    en: 'The browser could not open {url} ({reason}).',
  },
  redirectLoop: {
    zh: '网站不断跳转，始终没有给出页面：{url}',
    en: 'The site kept redirecting and never gave a page: {url}',
  },
  noAnswer: {
    zh: '网站在 {seconds} 秒内没有给出页面，已超时。',
    en: 'Timed out: the site gave no page within {seconds} {seconds, plural, one {second} other {seconds}}.',
  },
};

/** What cut a capture short. */
const CUT_SHORT = {
  browserCrashed: {
    zh: '浏览器在取证过程中意外退出。请重试。',
    en: 'The browser stopped unexpectedly during the capture. Try again.',
  },
  stepFailed: { zh: '步骤“{step}”未能完成：{reason}', en: 'The step "{step}" did not finish: {reason}' },
  timeLimit: {
    zh: '步骤“{step}”超时（每次取证限时 {seconds} 秒）。',
    en: 'The step "{step}" ran out of time (one capture may take {seconds} {seconds, plural, one {second} other {seconds}}).',
  },
  byteLimit: {
    zh: '已达到每次取证 {bytes} 字节的上限，其余内容未保存。',
    en: 'The limit of {bytes} {bytes, plural, one {byte} other {bytes}} for one capture was reached, and the rest was not preserved.',
  },
  pixelLimit: {
    zh: '页面为 {width}×{height} 像素，超过截图上限，截图只包含左上方的 {shownWidth}×{shownHeight} 像素。',
    en: 'The page measures {width}×{height} pixels, which is past the limit: the screenshots show the top left {shownWidth}×{shownHeight}.',
  },
  countLimit: {
    zh: '页面的请求、框架、弹窗或下载过多，超出上限的部分未保存。',
    en: 'The page has too many requests, frames, dialogs or downloads. Those past the limit were not preserved.',
  },
  downloadFailed: {
    zh: '文件 {name} 未能下载完整（{reason}），因此未保存。',
    en: 'The file {name} did not download to its end ({reason}), so it was not preserved.',
  },
};

/** What is missing from, or doubtful about, a page that was obtained. */
const CONTENT = {
  missingResources: {
    zh: '页面有 {count} 个资源未能加载，例如 {url}（{reason}）。',
    en: "{count} of the page's resources did not load, such as {url} ({reason}).",
  },
  notArchived: {
    zh: '有 {count} 个响应的内容未能存入网页存档，例如 {url}。',
    en: 'The content of {count} of the responses could not be put in the archive, such as {url}.',
  },
  neverSettled: {
    zh: '页面一直在加载，保存的是取证当时的状态，可能还有内容未出现。',
    en: 'The page kept loading. It is preserved as it stood, and more may have been on its way.',
  },
  pendingRedirect: {
    zh: '页面将在 {seconds} 秒后跳转到 {url}，跳转后的页面未保存。',
    en: 'The page would move on to {url} after {seconds} {seconds, plural, one {second} other {seconds}}. That page was not preserved.',
  },
  pendingScriptRedirect: {
    zh: '页面的脚本可能在 {seconds} 秒后跳转，跳转后的页面未保存。',
    en: "The page's script may move on to another page after {seconds} {seconds, plural, one {second} other {seconds}}. That page was not preserved.",
  },
  pageChanged: {
    zh: '页面在记录过程中跳转或重新加载，截图、网页结构和文字可能不一致。',
    en: 'The page moved on or reloaded while it was being recorded, so screenshot, DOM and text may disagree.',
  },
  endlessScroll: {
    zh: '未能滚动到页面底部，更下方的内容可能未加载。',
    en: 'Scrolling did not reach the end of the page. Content further down may not have loaded.',
  },
  innerScroll: {
    zh: '页面有 {count} 个内部滚动区域未能完整截图，其中一部分内容不在截图中。',
    en: "{count} of the page's inner scroll areas could not be drawn to the end. Part of their content is not in the screenshots.",
  },
  notOpened: {
    zh: '有内容未能展开，不在本证据中：{controls}。原因：{reason}。',
    en: 'Some content stayed shut, and is not in this evidence: {controls}. The reason: {reason}.',
  },
  mediaNotPreserved: {
    zh: '页面有 {count} 个视频、音频或嵌入文件未完整保存，例如 {url}。',
    en: "{count} of the page's video, audio and embedded files could not be preserved whole, such as {url}.",
  },
  emptyPlayer: {
    zh: '页面上有播放器尚未载入内容（可能需要点击），其内容未保存。',
    en: 'A player on the page had loaded nothing, perhaps for want of a click. Its content was not preserved.',
  },
  socketNotPreserved: {
    zh: '页面通过 WebSocket（{url}）收发的消息超过了上限，其后的消息未保存。',
    en: "The page's WebSocket messages ({url}) passed the limit, and the later ones were not preserved.",
  },
  popupNotPreserved: {
    zh: '页面打开了新窗口（{url}），其内容未保存。',
    en: 'The page opened another window ({url}), which was not preserved.',
  },
  frameNotPreserved: {
    zh: '内嵌框架 {url} 的内容未能读取。',
    en: 'The content of the frame {url} could not be read.',
  },
  blankPage: {
    zh: '页面是空白的，没有可见的文字或图片。',
    en: 'The page is blank: it shows no text or picture.',
  },
  stillLoading: {
    zh: '页面停留在“加载中”，正文似乎没有出现。',
    en: 'The page went on saying that it was loading, and its content does not seem to have come.',
  },
  loginWall: {
    zh: '页面似乎要求登录，保存的可能不是您要取证的内容。',
    en: 'The page appears to ask for a sign-in. What was preserved may not be the content that you wanted.',
  },
  appOnly: {
    zh: '该链接的内容似乎只能在手机应用中打开，浏览器未能取得。请在手机上录屏取证。',
    en: "This link's content appears to open only in an app, where a browser cannot reach it. Record it on a phone instead.",
  },
  paywall: {
    zh: '页面似乎要求付费或订阅后才显示全部内容，保存的只是免费可见的部分。',
    en: 'The page appears to ask for a payment or a subscription before it shows the rest. Only what is free was preserved.',
  },
  errorPage: {
    zh: '网站似乎显示了错误提示，而不是您要取证的内容。请稍后重试。',
    en: 'The site appears to have shown an error in place of the content that you wanted. Try again later.',
  },
  botChallenge: {
    zh: '网站似乎显示了人机验证，保存的可能不是您要取证的内容。',
    en: 'The site appears to have shown a check for robots. What was preserved may not be the content that you wanted.',
  },
  httpError: {
    zh: '网站拒绝了请求或发生错误（HTTP {status}），保存的是这一答复。',
    en: 'The site refused the request or had a fault (HTTP {status}). That answer is what was preserved.',
  },
  badCertificate: {
    zh: '{host} 的 TLS 证书未通过验证，无法确认内容确实来自该网站。',
    en: 'The TLS certificate of {host} did not validate, so nothing confirms that the content came from that site.',
  },
};

/** Linked pages, video and sound. */
const ATTACHED = {
  linkedNotReached: {
    zh: '{page}有链接，但未能取得。{reason}',
    en: '{page} is linked, but was not reached. {reason}',
  },
  linkedPartial: {
    zh: '{page}只保存了一部分。{reason}',
    en: '{page} was preserved only in part. {reason}',
  },
  noVideo: {
    zh: '没有保存到视频。页面上可能没有视频，或需要登录、点击或在应用内才能播放。',
    en: 'No video was preserved. The page may have none, or may play it only after a sign-in, after a click or in an app.',
  },
  mediaFailed: {
    zh: '视频或音频 {url} 未能保存：{reason}',
    en: 'The video or audio at {url} was not preserved: {reason}',
  },
  mediaProtected: {
    zh: '视频或音频 {url} 受数字版权保护（{scheme}），未予保存。',
    en: 'The video or audio at {url} is copy-protected ({scheme}), and was not preserved.',
  },
  mediaLive: {
    zh: '{url} 是直播或尚未结束的流，至多保存了取证时可取得的片段。',
    en: '{url} is live or has no end. At most the part on offer during the capture was preserved.',
  },
  mediaCut: {
    zh: '视频或音频 {url} 不完整：{reason}',
    en: 'The video or audio at {url} is incomplete: {reason}',
  },
  mediaSegmentsMissing: {
    zh: '视频或音频 {url} 的 {total} 个片段中缺少 {count} 个。第一个缺失的原因：{reason}',
    en: 'The video or audio at {url} lacks {count} of its {total} {total, plural, one {segment} other {segments}}. The first: {reason}',
  },
  mediaUnplayable: {
    zh: '{url} 的内容已按原样保存，但无法制成可播放的文件（{reason}）。',
    en: 'What came from {url} is kept as it was, but could not be made into a playable file ({reason}).',
  },
};

/** Recordings of the remote browser. */
const RECORDING = {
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
};

export const WARNING_TEXTS = {
  ...ACCESS,
  ...RECORDING,
  ...CUT_SHORT,
  ...CONTENT,
  ...ATTACHED,
} satisfies Record<string, Text>;
export type WarningCode = keyof typeof WARNING_TEXTS;
