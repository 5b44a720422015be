import { METHOD_TEXTS, NOBODY_VOUCHES, OUTCOME_TEXTS } from '#rules/evidence-texts';
import { formatSize } from '#rules/format';
import { countOf, type Text } from '#rules/text';
import { only } from '../../db/database';
import { printedName } from '../../pdf/names';
import { beijingInstant, linesOf, Paper } from '../../pdf/paper';
import { writeTable } from '../../pdf/table';
import { originOf, sourceOf } from '../judicial';
import type { Listed } from './court-facts';
import type { BundleRow } from './tables';

const FILES_ON_COVER = 8;

export function coverOf(
  { number, name, proves, row, issued }: Omit<Listed, 'pages'>,
  files: { path: string; bytes: number }[],
) {
  const paper = new Paper(`证据 ${number}`, '', row.no);
  const { source, caution } = originOf(row);
  const names = files.slice(0, FILES_ON_COVER).map((file) => `${file.path}（${formatSize(file.bytes)}）`);
  paper.facts([
    ['证据名称', printedName(name, sourceOf(row)).zh],
    ['证明内容', proves],
    ['来源', source],
    ['注意', caution],
    ['取得方式', METHOD_TEXTS[row.method].zh],
    ['封存时间', beijingInstant(row.sealedAt)],
    ['取证不完整', row.outcome === 'complete' ? null : row.warnings.map(({ zh }) => zh).join('\n')],
    ['机构文书', issued.map(({ title, path }) => `${title}，见 ${path}`).join('\n')],
    [
      '封存的文件',
      [...names, ...(files.length > names.length ? [`等，共 ${files.length} 个`] : [])].join('\n'),
    ],
  ]);
  paper.write(
    linesOf(
      `“证明内容”是提交人的主张。以下各页是保全证书和图片的复制件，不含电子签名；图片经过分页和压缩。原件及带签名的证书见 packages/${row.no}.zip，录音、录像、其他文件和无法读取的图片只在其中。`,
      'note',
    ),
  );
  return paper.finish(`证据 ${number}`);
}

export function instructionsOf(listed: Listed[]) {
  const { platform, trustFingerprint, queryUrl } = only(listed).facts;
  const paper = new Paper('核验说明', '', 'How to check this bundle');
  const steps: Text[] = [
    {
      zh: '一、packages 文件夹中每份证据有一个证据包，以保全编号命名。证据包是原件，证据册只是便于阅读的复制件。',
      en: '1. The folder packages has one package for each exhibit, named by its number. The packages are the originals, and the volumes only a copy for reading.',
    },
    {
      zh: `二、直接向保全平台（${platform}）取得其信任文件，不要使用当事人提供的。其 SHA-256 在制作本证据册时为下列值。`,
      en: `2. Get the trust file from the platform itself (${platform}), and not from a party. When this bundle was made, its SHA-256 was as below.`,
    },
    {
      zh: '三、用浏览器打开证据包中的 verify.html（最好使用取自平台的副本），选择全部证据包和信任文件；或运行 yinzheng verify packages/*.zip --trust 信任文件。核验无需联网。包内的 README.txt 另有只用 sha256sum 和 openssl 的方法。',
      en: "3. Open verify.html, best a copy from the platform, and choose all the packages and the trust file; or run yinzheng verify packages/*.zip --trust FILE. Neither needs a network. Each package's README.txt shows how with sha256sum and openssl alone.",
    },
    {
      zh: '四、“验证通过”表示数据自封存之时起未被改动，不表示内容真实。请核对所示的保全编号与证据目录一致；单独核验一个证据包时，还可核对清单 SHA-256 与保全证书所载一致。',
      en: '4. "Verified" means that the data is unchanged since it was sealed, and not that it is true. Check the numbers shown against the evidence list. For a package alone, check too that its manifest digest is the one on the certificate.',
    },
  ];
  if (listed.some(({ issued }) => issued.length > 0))
    steps.push({
      zh: '五、documents 文件夹中是机构出具的文书原件。请用 PDF 阅读器或 pdfsig 检查其签名，并向该机构核对签名证书。',
      en: "5. The folder documents has what an office issued. Check each signature in a PDF reader or with pdfsig, and confirm the signer's certificate with the office.",
    });
  if (listed.some(({ facts }) => facts.proof.independentParties.length === 0)) steps.push(NOBODY_VOUCHES);
  for (const { zh, en } of steps) {
    paper.prose(zh, 0);
    paper.write(linesOf(en, 'small'));
    paper.doc.y += 10;
  }
  paper.facts([
    ['信任文件 Trust file', trustFingerprint],
    ['查询页 Query page', queryUrl?.replace(/no=[\w-]+&?/, '').replace(/[?&]$/, '')],
  ]);
  return paper.finish('核验说明');
}

const BLANK = '______________________________';

const DECLARATION_COLUMNS = [
  { title: 'No.', share: 6 },
  { title: 'Record', share: 50 },
  { title: 'Number, time of sealing, and SHA-256 of the manifest', share: 44 },
];

/** Filled in as far as the platform knows. The rest is for the person who signs. */
export async function declarationOf({ name, court, caseNo }: BundleRow, listed: Listed[]) {
  const { platform } = only(listed).facts;
  const selfIssued = listed.some(({ facts }) => facts.proof.independentParties.length === 0);
  const paper = new Paper(
    'Certification of Electronic Records',
    'Federal Rules of Evidence 902(13) and 902(14)',
    'Unsigned draft · 未签署的声明草稿',
  );
  paper.facts([
    ['Matter', name],
    ['Court', court],
    ['Case number', caseNo],
  ]);
  paper.prose(
    [
      `I, ${BLANK}, declare:`,
      `1. I am qualified to make this certification because: ${BLANK}${BLANK}`,
      `2. The ${countOf(listed.length, 'record in the schedule was', 'records in the schedule were')} preserved with ${platform}, each in the way that the schedule states. On receiving each file, that system computed its SHA-256 and SM3 digests and listed them in a manifest. It entered the manifest's digest in a signed, append-only log, and obtained an RFC 3161 timestamp over it.`,
      ...(selfIssued
        ? [
            'For some or all of the records, the log and the timestamp are issued by that system itself, and no independent party vouches for the time.',
          ]
        : []),
      '3. Rule 902(13). As to the records that the system itself generated, I know the process described above, and it produces an accurate result.',
      `4. Rule 902(14). On ______________ I computed the digests of the copies that are produced with this certification, using ${BLANK}. They equal the digests in each manifest, and each manifest's digest equals the one in the schedule.`,
      '5. This certification concerns authenticity only. It does not state that the content of a record is true, or who wrote it.',
      'I declare under penalty of perjury under the laws of the United States of America that the foregoing is true and correct.',
    ].join('\n'),
    0,
  );
  paper.closing(
    [`Signature ${BLANK}`, `Date and place ${BLANK}`],
    'The platform has made no statement here. Sign only what you have checked yourself, and have counsel review it and give the notice that Rule 902(11) requires.\n供在美国诉讼时使用。平台未作任何声明；声明人应在亲自核验后签署，并请律师审阅。',
  );
  paper.section('Schedule');
  await writeTable(
    paper,
    DECLARATION_COLUMNS,
    listed.map(({ number, name, row }) => [
      linesOf(String(number), 'small'),
      [
        ...linesOf(printedName(name, sourceOf(row)).en, 'small'),
        ...linesOf(`Source: ${sourceOf(row) ?? 'see the manifest'}`, 'note'),
        ...linesOf(`${METHOD_TEXTS[row.method].en}. ${OUTCOME_TEXTS[row.outcome ?? 'failed'].en}.`, 'note'),
      ],
      linesOf(
        [
          row.no,
          row.sealedAt.toISOString(),
          row.manifestSha256.slice(0, 32),
          row.manifestSha256.slice(32),
        ].join('\n'),
        'code',
      ),
    ]),
  );
  return paper.finish('Certification of Electronic Records');
}
