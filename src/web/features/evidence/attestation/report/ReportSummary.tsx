import { Collapse } from 'antd';
import { describeAction } from '#rules/capture-actions';
import { formatInstant } from '#rules/format';
import type { Text } from '#rules/text';
import { useText } from '../../../../locales/locale';
import type { Report } from './report';
import { TEXTS } from './texts';

export function ReportSummary({ report }: { report: Report }) {
  const t = useText();
  const { cleanliness: setting, actions, dialogs = [], redirects = [], network, tls } = report;
  const sections: [Text, string[]][] = [
    [TEXTS.time, [formatInstant(report.startedAt), formatInstant(report.finishedAt)]],
    [
      TEXTS.actions,
      actions?.length === 0
        ? [t(TEXTS.noActions)]
        : (actions ?? []).map((action) => t(describeAction(action))),
    ],
    [TEXTS.dialogs, dialogs.map(({ message }) => message)],
    [
      TEXTS.redirects,
      redirects.length > 1 ? redirects.map(({ url, status = '' }) => `${status} ${url}`) : [],
    ],
    [
      TEXTS.hosts,
      network.hosts.map(
        ({ target, connectedTo, fault }) => `${target} → ${fault ? t(fault) : connectedTo.join(', ')}`,
      ),
    ],
    [
      TEXTS.certificates,
      tls.map(({ validated, ...names }) =>
        t(validated ? TEXTS.valid : TEXTS.invalid, { origin: names.origin, issuer: names.issuer }),
      ),
    ],
    [
      TEXTS.browser,
      setting
        ? [
            setting.browser.version,
            setting.browser.userAgent,
            t(TEXTS.cookies, { count: setting.profile.cookies }),
          ]
        : [],
    ],
    [TEXTS.proxy, setting?.proxy.upstream ? [setting.proxy.upstream] : []],
    [TEXTS.notes, report.notes.map((note) => t(note))],
  ];
  const whole = (
    <pre className="page-text" tabIndex={0}>
      {JSON.stringify(report, null, 2)}
    </pre>
  );
  return (
    <div className="stack tight">
      <dl className="details">
        {sections
          .filter(([, lines]) => lines.length > 0)
          .map(([heading, lines]) => (
            <div key={heading.en}>
              <dt>{t(heading)}</dt>
              <dd className="multiline">{lines.join('\n')}</dd>
            </div>
          ))}
      </dl>
      <Collapse size="small" items={[{ label: t(TEXTS.whole), children: whole }]} />
    </div>
  );
}
