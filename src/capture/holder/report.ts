import { fill } from '#rules/text';
import type { Values } from '../derived/readings';
import type { Exchange } from '../network/exchange';
import { BODIES_NOTE, describeExchange, describeTls } from '../network/report';
import { HIDDEN_TOKEN } from '../passwords/tokens';
import { COPY_CUT_NOTE, FONT_NOTE, NOT_OPENED_NOTE, REPORT_FORMAT } from '../shared/report-notes';
import type { CaptureWarning } from '../shared/warnings';
import type { Visit } from './visit';

const SUPPLIED_NOTE = {
  zh: '本报告中的内容和时间均由持有人设备上的浏览器扩展程序提供，平台未能亲见。页面副本和网页存档由平台据此生成。',
  en: "The extension on the holder's device supplied all that this report says, its times too, and the platform saw none of it happen. The platform built the copy and the archive from it.",
};
const SECRETS_NOTE = {
  zh: `Cookie、授权类头部和请求体没有离开持有人的浏览器。网址和内容中的令牌已在那里替换为 ${HIDDEN_TOKEN}；内容因此有改动的文件和响应共 {count} 个，列于 edited。截图未作改动。`,
  en: `Cookies, authorisation headers and request bodies did not leave the holder's browser. Tokens in addresses and content were replaced there by ${HIDDEN_TOKEN}, which changed {count} of the files and responses; \`edited\` lists them. The screenshots are unchanged.`,
};
const NO_NETWORK_NOTE = {
  zh: '页面在取证之前已经加载，因此没有网络记录和网页存档。',
  en: 'The page had loaded before the capture began, so there is no network record and no archive.',
};

interface Assembled {
  outcome: string;
  warnings: CaptureWarning[];
  title: string | undefined;
  extracted: Values | undefined;
  tiles: Visit['screenshots'];
  requests: Exchange[];
  copy: { file: string; leftOut: number } | undefined;
}

/** A capture's report, without what only the platform's own browser can state. */
export function buildHolderReport(
  { visit, requestedBy }: { visit: Visit; requestedBy: { id: string; name: string } },
  { outcome, warnings, title, extracted, tiles, requests, copy }: Assembled,
) {
  const { url, finalUrl, httpStatus, page, startedAt, finishedAt, steps, actions, lists, edited } = visit;
  return {
    format: REPORT_FORMAT,
    ...{ url, finalUrl, httpStatus, page, title, outcome, warnings },
    notes: [
      SUPPLIED_NOTE,
      fill(SECRETS_NOTE, { count: edited.length }),
      NOT_OPENED_NOTE,
      ...(copy?.leftOut ? [fill(COPY_CUT_NOTE, copy)] : []),
      ...(extracted?.substituteFont ? [FONT_NOTE] : []),
      visit.hasNetworkRecord ? BODIES_NOTE : NO_NETWORK_NOTE,
    ],
    ...{ requestedBy, startedAt, finishedAt, code: visit.code, surroundings: visit.surroundings },
    cleanliness: null,
    tls: describeTls(requests),
    network: { hosts: [] },
    ...{ steps, actions, screenshots: tiles, opening: 'off' },
    frames: visit.frames.flatMap(({ file, url }) => (file ? { file, url } : [])),
    ...{ lists, copy, edited, derived: { extracted } },
    requests: requests.map(describeExchange),
  };
}
