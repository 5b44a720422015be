import { Checkbox, Collapse, Input, Table, Typography } from 'antd';
import { useState, type ComponentType } from 'react';
import type { StoredFile } from '#generated/types';
import { describeAction } from '#rules/capture-actions';
import { formatInstant, formatSize } from '#rules/format';
import type { Text } from '#rules/text';
import { Loaded } from '../../../kit';
import { COMMON } from '../../../locales/common';
import { FIELD_LABELS } from '../../../locales/fields';
import { useText } from '../../../locales/locale';
import { TwoLines } from '../cells';
import { useReport } from './stored-files';

const TEXTS = {
  address: { zh: '网址', en: 'Address' },
  archived: { zh: '已存档', en: 'Archived' },
  noAnswer: { zh: '无响应', en: 'No answer' },
  onlyFailed: { zh: '只看出错或未存档的', en: 'Only errors and those not archived' },

  time: { zh: '起止时间', en: 'Start and end' },
  actions: { zh: '对页面的操作', en: 'Done to the page' },
  noActions: { zh: '无', en: 'Nothing' },
  dialogs: { zh: '页面的弹窗', en: 'Its dialogs said' },
  redirects: { zh: '跳转', en: 'Redirects' },
  hosts: { zh: '连接的主机', en: 'Hosts' },
  certificates: { zh: 'TLS 证书', en: 'TLS certificates' },
  valid: { zh: '{origin}：由 {issuer} 签发，验证通过', en: '{origin}: issued by {issuer}, and valid' },
  invalid: {
    zh: '{origin}：由 {issuer} 签发，未通过验证',
    en: '{origin}: issued by {issuer}, and not valid',
  },
  browser: { zh: '浏览器', en: 'Browser' },
  cookies: { zh: '访问前的 Cookie 数：{count}', en: 'Cookies before the visit: {count}' },
  proxy: { zh: '上游代理', en: 'Upstream proxy' },
  notes: { zh: '说明', en: 'Notes' },
  whole: { zh: '完整报告（JSON）', en: 'The whole report (JSON)' },
} satisfies Record<string, Text>;

/** The parts of a sealed report.json that the pages show. docs/capture.md describes it all. */
export interface Report {
  notes: Text[];
  startedAt: string;
  finishedAt: string;
  cleanliness: {
    browser: { version: string; userAgent: string };
    profile: { cookies: number };
    proxy: { upstream: string | null };
  } | null;
  /** Only captures have these three. A recording has its own log. */
  redirects?: { url: string; status?: number }[];
  actions?: { at: string; action: string; detail: string }[];
  dialogs?: { at: string; message: string }[];
  tls: { origin: string; validated: boolean; issuer: string }[];
  network: { hosts: { target: string; connectedTo: string[]; fault?: Text }[] };
  requests: {
    method: string;
    url: string;
    status?: number;
    error?: string;
    mediaType?: string;
    bytes?: number;
    archived: boolean;
  }[];
}

export function WithReport({
  file,
  view: View,
}: {
  file: StoredFile;
  view: ComponentType<{ report: Report }>;
}) {
  return <Loaded query={useReport(file)}>{(report) => <View report={report} />}</Loaded>;
}

export function ReportSummary({ report }: { report: Report }) {
  const t = useText();
  const { cleanliness: setting, actions, dialogs = [], redirects = [], network, tls } = report;
  const sections: [Text, string[]][] = [
    [TEXTS.time, [formatInstant(report.startedAt), formatInstant(report.finishedAt)]],
    [
      TEXTS.actions,
      actions?.length === 0
        ? [t(TEXTS.noActions)]
        : (actions ?? []).map((action) => `${formatInstant(action.at)}  ${t(describeAction(action))}`),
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

type Request = Report['requests'][number];

const hasFailed = ({ status = 0, archived }: Request) => status >= 400 || !archived;

export function Requests({ report }: { report: Report }) {
  const t = useText();
  const [search, setSearch] = useState('');
  const [onlyFailed, setOnlyFailed] = useState(false);
  const shown = report.requests
    .map((request, key) => ({ ...request, key }))
    .filter(
      (request) =>
        request.url.toLowerCase().includes(search.toLowerCase()) && (!onlyFailed || hasFailed(request)),
    );
  const address = ({ method, url, mediaType, error }: Request) => (
    <>
      <TwoLines text={url} />
      <span className="muted">{[method, mediaType, error].filter(Boolean).join(' · ')}</span>
    </>
  );
  const status = (request: Request) => (
    <Typography.Text type={hasFailed(request) ? 'danger' : undefined}>
      {request.status ?? t(TEXTS.noAnswer)}
    </Typography.Text>
  );
  return (
    <div className="stack tight">
      <div className="row">
        <Input
          className="filter-search"
          allowClear
          aria-label={t(FIELD_LABELS.q)}
          placeholder={t(FIELD_LABELS.q)}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Checkbox onChange={({ target }) => setOnlyFailed(target.checked)}>{t(TEXTS.onlyFailed)}</Checkbox>
      </div>
      <Table
        size="small"
        tableLayout="fixed"
        dataSource={shown}
        pagination={{ hideOnSinglePage: true, showSizeChanger: false }}
        columns={[
          { title: t(TEXTS.address), render: address },
          { title: t(FIELD_LABELS.status), width: 80, render: status },
          {
            title: t(FIELD_LABELS.bytes),
            width: 96,
            responsive: ['sm'],
            render: ({ bytes }: Request) => formatSize(bytes),
          },
          {
            title: t(TEXTS.archived),
            width: 80,
            responsive: ['sm'],
            render: ({ archived }: Request) => t(archived ? COMMON.yes : COMMON.no),
          },
        ]}
      />
    </div>
  );
}
