import {
  CHECK_TEXTS,
  IGNORED_TEXT,
  nameIgnored,
  sumUp,
  VERDICT_TEXTS,
  type Manifest,
  type NamedReport,
  type Report,
} from '#proof';
import { NAME_UNVERIFIED, OUTCOME_TEXTS, pageCaution } from '#rules/evidence-texts';
import { plainLine } from '#rules/format';
import type { Text } from '#rules/text';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { CHECKER_TEXTS } from './texts';

function Statement({ manifest, digest }: { manifest: Manifest; digest?: string }) {
  const t = useText();
  const { holder, source } = manifest;
  const outcome = new Map(Object.entries(OUTCOME_TEXTS)).get(manifest.outcome);
  const facts: [Text, string | undefined][] = [
    [FIELD_LABELS.no, manifest.no],
    [FIELD_LABELS.holderName, holder.nameVerified ? holder.name : `${holder.name} (${t(NAME_UNVERIFIED)})`],
    [FIELD_LABELS.source, source.url ?? source.fileName],
    [FIELD_LABELS.httpStatus, source.httpStatus === 200 ? undefined : source.httpStatus?.toString()],
    [FIELD_LABELS.sha256, manifest.digest?.sha256],
    [FIELD_LABELS.sm3, manifest.digest?.sm3],
    [FIELD_LABELS.outcome, outcome ? t(outcome) : manifest.outcome],
    [
      CHECKER_TEXTS.warnings,
      [pageCaution(source.page) ?? [], manifest.warnings]
        .flat()
        .map((warning) => t(warning))
        .join(' '),
    ],
    [FIELD_LABELS.manifestSha256, digest],
  ];
  return (
    <>
      <h3>{t(CHECKER_TEXTS.states)}</h3>
      <dl>
        {facts.map(
          ([label, value]) =>
            value && (
              <div key={label.en}>
                <dt>{t(label)}</dt>
                <dd>{plainLine(value)}</dd>
              </div>
            ),
        )}
      </dl>
    </>
  );
}

export function ReportView({ report }: { report: Report }) {
  const t = useText();
  const { verdict, checks, ignored, manifest } = report;
  return (
    <section className="checker-report">
      <div className="checker-verdict" role="status" data-verdict={verdict}>
        <h2>{t(VERDICT_TEXTS[verdict].title)}</h2>
        <p>{t(VERDICT_TEXTS[verdict].meaning)}</p>
      </div>
      <dl>
        {checks.map(({ name, status, findings }, line) => (
          <div key={line}>
            <dt>
              <b data-status={status}>{t(CHECKER_TEXTS[status])}</b> {t(CHECK_TEXTS[name])}
            </dt>
            <dd>
              {findings.map(({ message }, position) => (
                <p key={position}>{plainLine(t(message))}</p>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      {ignored && (
        <div className="checker-note">
          <p>{t(IGNORED_TEXT)}</p>
          <ul>
            {ignored.map((path, position) => (
              <li key={position}>{plainLine(t(nameIgnored(path)))}</li>
            ))}
          </ul>
        </div>
      )}
      {manifest && verdict !== 'altered' && <Statement manifest={manifest} digest={report.manifestSha256} />}
    </section>
  );
}

/** One report in full. Of several, a count and a line for each, those that did not verify first. */
export function Reports({ reports }: { reports: NamedReport[] }) {
  const t = useText();
  if (reports.length < 2) return reports[0] && <ReportView report={reports[0]} />;
  const { lines, verified, verdict: worst } = sumUp(reports);
  const ordered = [...lines].sort(
    (a, b) => Number(a.verdict === 'verified') - Number(b.verdict === 'verified'),
  );
  return (
    <section className="checker-reports">
      <div className="checker-verdict" role="status" data-verdict={worst}>
        <h2>{t(CHECKER_TEXTS.tally, { count: verified, total: reports.length })}</h2>
        <p>{t(CHECKER_TEXTS.openEach)}</p>
      </div>
      {ordered.map(({ report, no, verdict, title, cautions }, position) => (
        <details key={position}>
          <summary>
            <b data-verdict={verdict}>{t(title)}</b> {plainLine(report.name)}
            {no && !report.name.includes(no) && ` (${plainLine(no)})`}{' '}
            <em>{plainLine(cautions.map((text) => t(text)).join(' '))}</em>
          </summary>
          <ReportView report={report} />
        </details>
      ))}
    </section>
  );
}
