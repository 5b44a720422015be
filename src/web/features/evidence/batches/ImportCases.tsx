import { Table, Tag, Typography } from 'antd';
import type { ImportCase } from '#generated/types';
import { DASH } from '#rules/format';
import { Notice } from '../../../kit/plain';
import { FIELD_LABELS } from '../../../locales/fields';
import { useText } from '../../../locales/locale';
import { TEXTS } from './texts';

/** Where a sheet's rows will be filed. Problems come first, since the rest may fill many pages. */
export function ImportCases({ cases }: { cases: ImportCase[] }) {
  const t = useText();
  const refused = cases.filter(({ problem }) => problem);
  const lines = [...refused, ...cases.filter(({ problem }) => !problem)].map((one, key) => ({ ...one, key }));
  const showCase = ({ name, isNew, problem }: ImportCase) => (
    <>
      {name} {isNew && !problem && <Tag color="blue">{t(TEXTS.newCase)}</Tag>}
      {problem && (
        <div>
          <Typography.Text type="danger">{t(problem)}</Typography.Text>
        </div>
      )}
    </>
  );
  return (
    <div className="stack tight spaced">
      {refused.length > 0 && (
        <Notice type="warning" text={TEXTS.caseProblems} values={{ count: refused.length }} />
      )}
      <Table<ImportCase>
        size="small"
        tableLayout="fixed"
        dataSource={lines}
        pagination={{ hideOnSinglePage: lines.length <= 10 }}
        columns={[
          { title: t(FIELD_LABELS.caseId), render: showCase },
          { title: t(FIELD_LABELS.clientName), render: ({ clientName }: ImportCase) => clientName ?? DASH },
          { title: t(TEXTS.rowCount), width: 64, dataIndex: 'rows' },
        ]}
      />
    </div>
  );
}
