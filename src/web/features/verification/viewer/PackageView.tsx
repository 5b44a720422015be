import {
  cautionsOf,
  faultsOf,
  sumUp,
  UNCHECKED_TEXT,
  VERDICT_TEXTS,
  type NamedReport,
  type Report,
  type Verdict,
} from '#proof';
import { fill, inEachLocale, type Text } from '#rules/text';
import { useText } from '../../../locales/locale';
import { Checks } from './Checks';
import { Conclusion } from './Conclusion';
import { Evidence } from './Evidence';
import { Lines, Row, useVerdict } from './parts';
import { whoVouchesFor } from './vouching';

const TEXTS = {
  files: {
    zh: '这份证据的 {count} 个文件及其证明',
    en: "this record's {count, plural, one {file} other {{count} files}} and proofs",
  },
  digest: { zh: '这份证据的摘要及其证明', en: "this record's digest and proofs" },
  tally: { zh: '共 {total} 个，{count} 个验证通过', en: '{count} of {total} verified' },
  intact: { zh: '共 {total} 个，{count} 个未见改动', en: 'No change found in {count} of {total}' },
  openEach: {
    zh: '展开一项，可查看其内容、核对码，以及时间由谁作证。这里无法得知是否缺少了某个证据包。',
    en: 'Open one to see its content, its check code, and who vouches for its time. Whether a package is missing cannot be known here.',
  },
} satisfies Record<string, Text>;

const MEANINGS = Object.fromEntries(
  Object.entries(VERDICT_TEXTS).map(([verdict, { meaning }]) => [verdict, meaning]),
) as Record<Verdict, Text>;

export function PackageView({ report }: { report: Report }) {
  // Nothing that an altered package states is believed.
  const { manifest, manifestSha256: sha256 = '' } =
    report.verdict === 'altered' ? ({} as Partial<Report>) : report;
  const stated = manifest && {
    no: manifest.no,
    sha256,
    platform: manifest.platform.name,
    checked: manifest.files.length > 0 ? fill(TEXTS.files, { count: manifest.files.length }) : TEXTS.digest,
    vouching: whoVouchesFor([report]),
  };
  return (
    <section className="viewer-report">
      <Conclusion report={report} meanings={MEANINGS} stated={stated} />
      {manifest && (
        <Lines className="viewer-caution" texts={[...cautionsOf(manifest), ...lateNotices(report)]} />
      )}
      {manifest && <Evidence report={report} />}
      <Checks report={report} sha256={sha256} />
    </section>
  );
}

/** A gap before the first outside proof is what gives a backdated record away, so it is not folded away. */
export const lateNotices = ({ checks }: Report) =>
  checks.flatMap(({ findings }) => findings.flatMap(({ code, message }) => (code === 'late' ? message : [])));

/** A count, and a line for each. Those with a fault come first. */
export function PackagesView({ reports, unchecked }: { reports: NamedReport[]; unchecked: string[] }) {
  const t = useText();
  const { lines, verdict: worst } = sumUp(reports);
  const { marks } = useVerdict(worst);
  const { isOpen: lacksTrust } = useVerdict('unknownSigner');
  const isGood = ({ verdict }: { verdict: Verdict }) =>
    verdict === (lacksTrust ? 'unknownSigner' : 'verified');
  const ordered = [...lines].sort((a, b) => Number(isGood(a)) - Number(isGood(b)));
  const counts = { count: lines.filter(isGood).length, total: lines.length };
  return (
    <section className="viewer-report">
      <div className="viewer-verdict" role="status" {...marks}>
        <h2>{t(lacksTrust ? TEXTS.intact : TEXTS.tally, counts)}</h2>
        <p>{t(TEXTS.openEach)}</p>
        {unchecked.length > 0 && (
          <Lines
            className="viewer-caution"
            texts={[UNCHECKED_TEXT, ...unchecked.map((path) => inEachLocale(() => path))]}
          />
        )}
      </div>
      <div>
        {ordered.map(({ report, no, verdict, title, cautions }, position) => (
          <Row
            key={position}
            name={report.name}
            aside={no && !report.name.includes(no) ? no : undefined}
            verdict={verdict}
            title={verdict === report.verdict ? undefined : title}
            faults={faultsOf(report)
              .slice(0, 1)
              .map(({ message }) => message)}
            notes={cautions}
          >
            <PackageView report={report} />
          </Row>
        ))}
      </div>
    </section>
  );
}
