// Every document at the limits of the contract: the longest names, rare characters and 200 items.
import { expect, test, vi } from 'vitest';
import { enums } from '../../../generated/enums';
import { encodeManifest, MANIFEST_FORMAT, toText } from '../../../src/proof';
import { truncate } from '../../../src/rules/format';
import { renderCertificate } from '../../../src/server/modules/delivery/certificate/render';
import { listAsDocx, listAsPdf } from '../../../src/server/modules/bundles/papers/evidence-list';
import { declarationOf } from '../../../src/server/modules/bundles/papers/declaration';
import { renderForm } from '../../../src/server/modules/judicial/documents/forms';
import { renderIssued, renderNotice } from '../../../src/server/modules/judicial/documents/issued';
import { drawStamp } from '../../../src/server/pdf/stamp';
import { Sheet } from '../../../src/server/pdf/sheet';
import { OFFICE, STEPS } from '../../support/judicial';
import { unpack } from '../../support/package';
import { misplacedIn, textOf } from '../../support/pdf';
import { lacks } from '../../support/tools';

const long = (length, start = '') => `${start}𠮷\u{10ffff}ئەلى龘བཀྲ་김ř`.padEnd(length, '很长的名称Wide');
const at = new Date('2026-03-02T08:00:00Z');
const party = { id: '1', name: long(60), nameVerified: true };
const manifestOf = (url) =>
  toText(
    encodeManifest({
      ...{
        format: MANIFEST_FORMAT,
        no: '',
        type: 'web',
        salt: '',
        outcome: 'complete',
        warnings: [],
        files: [],
      },
      ...{ platform: party, holder: party, actor: party },
      times: { requestedAt: at.toISOString(), startedAt: at.toISOString(), finishedAt: at.toISOString() },
      source: { method: enums.Method[0], url, finalUrl: `${url}/gone`, httpStatus: 404 },
    }),
  );
const LINK = `https://example.com/${'w'.repeat(2000)}`;
const items = Array.from({ length: 200 }, (_, index) => ({
  ...{
    no: `YZ-7K3M9-QWDX2-BFH4T-${String(index).padStart(5, '0')}`,
    type: 'web',
    method: enums.Method[0],
    outcome: index % 9 ? 'complete' : 'partial',
  },
  ...{
    manifestSha256: 'ab'.repeat(32),
    sealedAt: at,
    checkedAt: at,
    verdict: 'verified',
    warnings: [{ zh: long(300) }],
  },
  name: index === 20 ? truncate(LINK, 200) : index % 20 ? `证据 ${index}` : long(200),
  manifest: manifestOf(index % 20 ? 'https://example.com/w' : LINK),
}));
const office = {
  ...OFFICE,
  officeName: '示例自治区示例自治州示例高新技术产业开发区第二公证处',
  officeAddress: long(200),
};
const seal = await drawStamp(office.officeName, false);
const people = ['甲', '乙'].map((name) => ({ name: long(60, name), practiceNo: '9'.repeat(60) }));
const dossierOf = (service) => ({
  ...{ office, items, dueOn: '2026-03-23', materials: Array(20).fill(long(200)) },
  identities: {
    number: '91110000600037341L',
    representative: long(60),
    agentIdcard: '11010519491231002X',
    firm: { number: '91110000600037341L' },
  },
  events: ['accept', 'refuse', ...STEPS].map((move, index) => ({
    move,
    at,
    actorName: long(60),
    note: long(index % 2 ? 2000 : 20),
  })),
  order: {
    ...{
      service,
      no: 'J20260302A1B2C3D4E5',
      registerNo: '（2026）示例证字第1号',
      createdAt: at,
      issuedAt: at,
      acceptedOn: '2026-03-02',
    },
    ...{
      name: long(200),
      applicantName: long(100),
      agentName: long(60),
      firmName: long(100),
      purpose: long(500),
      goods: long(500),
      shop: 'w'.repeat(500),
      address: long(300),
    },
    ...{
      phone: '13900000000',
      fee: 100,
      postage: 0,
      budget: 100,
      spent: 50,
      keptPercent: 50,
      handlers: people,
      signers: people,
      approverName: long(60),
    },
    ...{
      notice: long(5000),
      statement: long(5000),
      conclusion: long(2000),
      answers: Array(20).fill({ question: long(200), answer: long(500) }),
    },
  },
});
const signature = { picture: seal, at, phone: '139****0000', actorName: long(60) };
const bundle = { name: long(200), party: long(100), court: long(100), caseNo: long(100) };
const facts = {
  platform: long(60),
  proof: { independentParties: [] },
};
const listed = items.map((row, index) => ({
  subject: { record: row },
  facts,
  number: index + 1,
  name: row.name,
  proves: long(index % 20 ? 12 : 500),
  group: index < 3 ? long(50) : undefined,
  ...{ source: long(index % 20 ? 12 : 200), form: 'copy', notes: [{ zh: long(30) }] },
  references: [`另见${long(60)} 公证书`],
  place: '1000–1010\n第 10–11 册\n证书：2000',
}));

const certificate = {
  ...{
    no: items[0].no,
    type: 'web',
    method: enums.Method[0],
    outcome: 'complete',
    warnings: [],
    digests: [],
    edition: 1,
  },
  ...{ platformName: long(60), holderName: long(60), actorName: long(60) },
  ...{ name: truncate(LINK, 200), source: LINK, finalUrl: `${LINK}/gone` },
  ...{ requestedAt: at.toISOString(), finishedAt: at.toISOString(), issuedAt: at.toISOString() },
  proof: {
    manifestSha256: 'ab'.repeat(32),
    logIndex: 1,
    logSize: 2,
    timestampAt: at.toISOString(),
    outsideProofs: [],
  },
};

const DOCUMENTS = [
  ['certificate', false, () => renderCertificate(certificate, 'Asia/Shanghai')],
  ...enums.FormKind.map((kind) => [
    kind,
    ['apply', 'commission'].includes(kind),
    () => renderForm(kind, dossierOf('notarization'), signature),
  ]),
  ...enums.JudicialService.map((service) => [service, true, () => renderIssued(dossierOf(service), seal)]),
  ...['accepted', 'refusal'].map((kind) => [kind, false, () => renderNotice(dossierOf('seal'), kind, seal)]),
  ['list', true, () => listAsPdf(bundle, listed, '第 1 版', '')],
  ['declaration', true, () => declarationOf(bundle, listed, facts.platform)],
];

test.skipIf(lacks('pdftotext')).each(DOCUMENTS)(
  '%s keeps every word apart and on its page',
  async (name, listsItems, render) => {
    const pdf = await render();
    expect(misplacedIn(pdf)).toEqual([]);
    const text = textOf(pdf);
    expect(text).toMatch(/𠮷\[U\+10FFFF\].*龘བཀྲ་김ř.*Unicode编码/);
    if (listsItems) expect(items.filter(({ no }) => !text.includes(no))).toEqual([]);
    if (listsItems || name === 'certificate')
      expect(text.replace(/(?<=w)[^w]{1,120}·\d+\/\d+(?=w)/g, '')).toContain(LINK);
    expect(text).not.toContain('w…');
    if (['apply', 'list'].includes(name)) expect(text).toMatch(/跳转至.*错误页/s);
  },
);

test.skipIf(lacks('pdftotext'))(
  "an address of megabytes, made by a page's script, is referred to and not cut",
  async () => {
    const text = textOf(
      await renderCertificate({ ...certificate, finalUrl: 'https://example.org/#'.padEnd(2e6, 'x') }, 'UTC'),
    );
    expect(text).toContain('网址长达2000000个字符');
    expect(text).not.toContain('example.org/');
  },
);

test('the list for Word marks a Uyghur name, and nothing around it, as running from the right', async () => {
  const files = await unpack(
    await listAsDocx({ name: '案', party: '原告 ئابدۇللا مۇھەممەت 等' }, [], '', ''),
  );
  const marked = String(files['word/document.xml']).matchAll(/<w:rtl\/><\/w:rPr><w:t[^>]*>([^<]*)/g);
  expect([...marked].map(([, text]) => text)).toEqual(['ئابدۇللا مۇھەممەت']);
});

test('a long list lets other work run between its rows', async () => {
  const finish = vi.spyOn(Sheet.prototype, 'finish');
  const list = listAsPdf(bundle, listed, '', '');
  for (let turn = 0; turn < 100; turn++) await new Promise((resolve) => setImmediate(resolve));
  expect(finish).not.toHaveBeenCalled();
  await list;
  expect(finish).toHaveBeenCalledOnce();
});
