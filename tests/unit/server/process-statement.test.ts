// What the statement says follows what the report holds. The report is one that release 0.1.0 sealed.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { statementOf } from '../../../src/server/modules/delivery/process/describe';
import { renderProcessStatements } from '../../../src/server/modules/delivery/process/statement';
import { unpack } from '../../support/package';
import { misplacedIn, pagesOf } from '../../support/pdf';
import { lacks } from '../../support/tools';

const entries = await unpack(readFileSync('tests/fixtures/releases/0.1.0/YZ-SRXXF-YQXCS-2MP78-JMW2Y.zip'));
const [manifest, sample] = ['manifest.json', 'files/005-report.json'].map((path) =>
  JSON.parse(entries[path]),
);

const URL = 'https://shop.example.com/1';
const HOST = {
  ...{ target: 'shop.example.com:443', host: 'shop.example.com' },
  ...{ dnsAnswers: ['93.184.216.34'], connectedTo: ['93.184.216.34'] },
};
const TLS = {
  ...{ origin: 'https://shop.example.com', validated: true, subject: 'shop.example.com', issuer: 'Some CA' },
  ...{ protocol: 'TLS 1.3', validFrom: '2026-01-01T00:00:00Z', validTo: '2027-01-01T00:00:00Z' },
};
const CLEAN = {
  ...sample,
  ...{ bundledSample: false, notes: [], tls: [TLS], network: { hosts: [HOST] } },
  redirects: [{ ...sample.redirects[0], url: URL }],
};
const describe = (changes, source, log) =>
  statementOf({
    manifest: { ...manifest, source: { method: 'browser', url: URL, ...source } },
    manifestSha256: 'ab'.repeat(32),
    report: { ...CLEAN, ...changes },
    log,
  });
const setting = (changes) => ({ cleanliness: { ...sample.cleanliness, ...changes } });
const flagged = ({ facts, checks }) =>
  [...facts, ...checks].flatMap(({ label, findings }) =>
    findings.filter(({ standsOut }) => standsOut).map(({ text }) => `${label} ${text}`),
  );

test('a clean visit is told from its observations, and keeps the address of the holder back', () => {
  const statement = describe({});
  expect(flagged(statement)).toEqual([]);
  const text = JSON.stringify(statement);
  const facts = ['2026-12-29 19:40:17', '10.255.255.53', '实际连接 93.184.216.34', 'Some CA', 'Chrome/156'];
  for (const part of [...facts, '未检查它是否与标准时间同步']) expect(text).toContain(part);
  expect(text).not.toContain(sample.requestedBy.address);
});

test.each([
  [
    setting({ hostsFile: { entries: [{ address: '1.2.3.4', names: [HOST.host] }] } }),
    /^hosts.*指向 1\.2\.3\.4/,
  ],
  [setting({ hostsFile: { entries: null } }), /^hosts.*未能读取/],
  [setting({ proxy: { upstream: 'http://proxy:8080' } }), /^代理.*proxy:8080/],
  [setting({ profile: { ...sample.cleanliness.profile, cookies: 3 } }), /已有数据.*Cookie 3 个/],
  [
    setting({ clock: { time: sample.startedAt, siteDateHeader: 'Tue, 29 Dec 2026 09:40:17 GMT' } }),
    /相差2小时/,
  ],
  [{ signInOf: 'YZ-LENT' }, /不是全新的.*YZ-LENT/],
  [{ tls: [{ ...TLS, validated: false, error: 'net::ERR_CERT_DATE_INVALID' }] }, /未通过.*DATE_INVALID/],
  [{ tls: [TLS, { ...TLS, origin: 'https://cdn.example', validated: false }] }, /cdn\.example：证书未通过/],
  [{ tls: [] }, /没有记录到证书/],
  [{ network: { hosts: [{ ...HOST, connectedTo: ['10.0.0.8'] }] } }, /10\.0\.0\.8.*内网/],
  [{ bundledSample: true }, /示例页面/],
])('%j stands out', (changes, expected) => {
  expect(flagged(describe(changes))).toEqual([expect.stringMatching(expected)]);
});

test('a check that failed is not told as made', () => {
  const steps = [{ ...sample.steps[0], result: 'failed', error: 'timed out' }];
  const statement = describe({ cleanliness: null, steps, actions: [] });
  expect(flagged(statement)).toEqual(Array(5).fill(expect.stringContaining('未记录')));
  expect(statement.steps).toMatchObject([
    { what: expect.stringContaining('timed out'), result: expect.stringMatching(/^失败/), standsOut: true },
  ]);
});

test('a long recording keeps its last screenshot, and counts the gestures that it leaves out', () => {
  const at = sample.startedAt;
  const log = [
    ...Array(500).fill({ at, seconds: 1, action: 'scroll' }),
    { at, seconds: 75.5, action: 'screenshot', detail: '付款页' },
  ];
  expect(describe({}, { method: 'remoteBrowser' }, log)).toMatchObject({
    steps: [{ what: '截图：付款页', result: '录像 1分15秒处' }],
    stepNotes: [expect.stringContaining('另有 500 次')],
  });
});

test.each(['remoteBrowser', 'browser'])(
  "a masked exhibit's steps keep their times and lose their words: %s",
  (method) => {
    const at = sample.startedAt;
    const log = [
      { at, seconds: 1, action: 'screenshot', detail: '线人的地址' },
      { at, seconds: 2, action: 'page', detail: 'https://shop.example.com/order?tel=137' },
    ];
    const sealed = {
      manifest: { ...manifest, source: { method, url: URL } },
      manifestSha256: 'ab'.repeat(32),
      report: { ...CLEAN, actions: [{ at, action: 'tab', detail: '线人的评价' }] },
      log: method === 'browser' ? undefined : log,
    };
    const [whole, masked] = [statementOf(sealed), statementOf({ ...sealed, withoutDetails: true })];
    expect(JSON.stringify(whole)).toContain('线人');
    expect(JSON.stringify(masked)).not.toMatch(/线人|tel=/);
    expect(masked.steps.map((step) => step.at)).toEqual(whole.steps.map((step) => step.at));
  },
);

test.skipIf(lacks('pdftotext'))('several captures take at most a page each', async () => {
  const statements = [
    describe({}),
    describe({ signInOf: 'YZ-LENT' }),
    describe({}, { url: URL.padEnd(9000, 'w') }),
  ];
  const pdf = await renderProcessStatements({
    subject: '示例案',
    entries: statements.map((statement, at) => ({ heading: `证据 ${at + 1}`, statement })),
  });
  const pages = pagesOf(pdf);
  expect(pages.length).toBeLessThanOrEqual(3);
  expect(pages.join('')).toMatch(/证据1保全编号.*证据2请留意[^。]*浏览器状态。.*证据3.*长9000个字符/);
  expect(misplacedIn(pdf)).toEqual([]);
});
