import { VERDICT_TEXTS, worstOf, type Report } from '#proof';
import { plainLine } from '#rules/format';
import { useText } from '../../locales/locale';
import { ReportView } from './ReportView';
import { CHECKER_TEXTS } from './texts';

export type NamedReport = Report & { name: string };

/** One report in full. Of several, a count and a line for each, those that did not verify first. */
export function Reports({ reports }: { reports: NamedReport[] }) {
  const t = useText();
  if (reports.length < 2) return reports[0] && <ReportView report={reports[0]} />;
  const verified = reports.filter(({ verdict }) => verdict === 'verified');
  return (
    <section className="checker-reports">
      <div
        className="checker-verdict"
        role="status"
        data-verdict={worstOf(reports.map(({ verdict }) => verdict))}
      >
        <h2>{t(CHECKER_TEXTS.tally, { count: verified.length, total: reports.length })}</h2>
        <p>{t(CHECKER_TEXTS.openEach)}</p>
      </div>
      {[...reports.filter((report) => !verified.includes(report)), ...verified].map((report, position) => (
        <details key={position}>
          <summary>
            <b data-verdict={report.verdict}>{t(VERDICT_TEXTS[report.verdict].title)}</b>{' '}
            {plainLine(report.name)}
          </summary>
          <ReportView report={report} />
        </details>
      ))}
    </section>
  );
}
