import { Checkbox, Input, Table, Typography } from 'antd';
import { useState } from 'react';
import { formatSize } from '#rules/format';
import { COMMON } from '../../../../locales/common';
import { FIELD_LABELS } from '../../../../locales/fields';
import { useText } from '../../../../locales/locale';
import { TwoLines } from '../../cells';
import type { Report } from './report';
import { TEXTS } from './texts';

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
