import { METHOD_TEXTS, OUTCOME_TEXTS } from '#rules/evidence-texts';
import { countOf } from '#rules/text';
import { printedName } from '../../../pdf/names';
import { linesOf, Paper } from '../../../pdf/paper';
import { writeTable } from '../../../pdf/table';
import { sourceOf } from '../../judicial';
import type { Arrangement } from '../tables';
import type { Listed } from './listed';

const BLANK = '______________________________';

const DECLARATION_COLUMNS = [
  { title: 'No.', share: 6 },
  { title: 'Record', share: 50 },
  { title: 'Number, time of sealing, and SHA-256 of the manifest', share: 44 },
];

/** Filled in as far as the platform knows. The rest is for the person who signs. */
export async function declarationOf(
  { name, court, caseNo }: Arrangement,
  exhibits: Listed[],
  platform: string,
) {
  const listed = exhibits.flatMap(({ subject: { record: row }, ...one }) => (row ? { ...one, row } : []));
  const selfIssued = listed.some(({ independentParties }) => independentParties?.length === 0);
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
