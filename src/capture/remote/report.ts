import { fill, type Text } from '#rules/text';
import { PHONE_NOTE } from '../browser/device';
import { forHosts } from '../browser/environment';
import { CREDENTIALS_NOTE } from '../network/credentials';
import { isArchivable, type Exchange } from '../network/exchange';
import { BODIES_NOTE, describeExchange, describeTls } from '../network/report';
import type { EntriesOfKind, Entry } from './journal';

const NOTES = {
  typing: {
    zh: '键入和粘贴的内容不写入操作记录。在密码框中输入的密码，凡被页面以原文或常见编码写入网址、头部或标题的，均已替换为 [password]；重复它的响应（{count} 个）未存档。网站以其他方式变换过的密码可能无法识别，下载的文件未经检查。屏幕上可见的内容都在录像中。',
    en: 'What was typed or pasted is not in the action log. Where a page put a typed password into an address, a header or a title, plainly or in a common encoding, it reads [password], and answers that repeated it ({count}) were not archived. One that a site had changed in another way may not have been recognised, and downloads were not searched. Whatever showed on the screen is in the video.',
  },
  video: {
    zh: '录像没有声音，只包含前台的标签页。页面上方的网址、时间、操作人和编号以及指针标记由平台绘制；页面的对话框和下拉列表不在画面中，见操作记录。',
    en: "The video has no sound, and shows only the tab in front. The platform drew the pointer, and the address, clock, operator and number above the page. The pages' dialogs and drop-down lists are not in the picture, but in the action log.",
  },
  archive: {
    zh: '有 {count} 个请求的响应不在网页存档中，例如失败的、下载的或超过 16 MiB 的。WebSocket 的数据不存档。',
    en: 'The answers to {count} of the requests are not in the archive, such as failures, downloads and those over 16 MiB. WebSocket data is not archived.',
  },
} satisfies Record<string, Text>;

/** The parts of a recording's report that describe its setting and its network. */
export function describeRecording(
  { environment, requestedBy }: Extract<Entry, { kind: 'opening' }>,
  entriesOfKind: EntriesOfKind,
  exchanges: Exchange[],
) {
  const hosts = entriesOfKind('hosts').at(-1)?.hosts ?? [];
  return {
    notes: [
      ...(environment.browser.touch ? [PHONE_NOTE] : []),
      fill(NOTES.typing, {
        count: entriesOfKind('exchange').filter(({ heldPassword }) => heldPassword).length,
      }),
      CREDENTIALS_NOTE,
      NOTES.video,
      fill(NOTES.archive, { count: exchanges.filter((exchange) => !isArchivable(exchange)).length }),
      BODIES_NOTE,
    ],
    // A journal that an earlier release left also holds a network address.
    requestedBy: { id: requestedBy.id, name: requestedBy.name },
    cleanliness: forHosts(environment, hosts),
    tls: describeTls(
      exchanges,
      new Map(entriesOfKind('certificate').map(({ origin, seen }) => [origin, seen])),
    ),
    network: { hosts },
    requests: exchanges.map(describeExchange),
  };
}
