import { CHECK_TEXTS, IGNORED_TEXT, nameIgnored, type Report } from '#proof';
import type { Text } from '#rules/text';
import { useText } from '../../../locales/locale';
import { Facts, Fold, Lines } from './parts';

const TEXTS = {
  title: { zh: '技术核验明细', en: 'Technical checks' },
  digest: { zh: '清单的 SHA-256', en: "The manifest's SHA-256" },
  passed: { zh: '通过', en: 'Passed' },
  untrusted: { zh: '未知', en: 'Unknown' },
  unmet: { zh: '未满足', en: 'Unmet' },
  failed: { zh: '未通过', en: 'Failed' },
  skipped: { zh: '未检查', en: 'Skipped' },
} satisfies Record<string, Text>;

/** Every check that the verifier made, folded away. */
export function Checks({ report, sha256 }: { report: Pick<Report, 'checks' | 'ignored'>; sha256?: string }) {
  const t = useText();
  const { checks, ignored } = report;
  return (
    <Fold className="viewer-fold" summary={t(TEXTS.title)}>
      <dl className="viewer-facts viewer-checks">
        {checks.map(({ name, status, findings }, line) => (
          <div key={line}>
            <dt>
              <b data-status={status}>{t(TEXTS[status])}</b> {t(CHECK_TEXTS[name])}
            </dt>
            <dd>
              <Lines texts={findings.map(({ message }) => message)} />
            </dd>
          </div>
        ))}
      </dl>
      <Facts facts={[[TEXTS.digest, sha256]]} />
      {ignored && <Lines className="viewer-note" texts={[IGNORED_TEXT, ...ignored.map(nameIgnored)]} />}
    </Fold>
  );
}
