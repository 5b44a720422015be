import { sumUp, type NamedReport } from '#proof';
import { plainLine } from '#rules/format';
import { useText } from '../../locales/locale';
import { ReportView } from './ReportView';
import { CHECKER_TEXTS } from './texts';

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
