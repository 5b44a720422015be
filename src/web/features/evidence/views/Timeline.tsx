import { FieldTimeOutlined } from '@ant-design/icons';
import dayjs from 'dayjs';
import type { Attestation } from '#generated/types';
import { TYPE_TEXTS } from '#rules/evidence-texts';
import { formatInstant } from '#rules/format';
import type { View, ViewProps } from '../../../kit';
import { useText } from '../../../locales/locale';
import { LabelTags, NameCell, StatusTags } from '../cells';
import './views.css';

const dayOf = ({ createdAt }: Attestation) => dayjs(createdAt).format('YYYY-MM-DD');

/** By the reader's own days, as the filter of days is. */
function Timeline({ rows, checkboxOf, actionsOf }: ViewProps<Attestation>) {
  const t = useText();
  const entryOf = (row: Attestation) => (
    <li key={row.id}>
      {checkboxOf(row)}
      <div>
        <NameCell row={row} />
        <div className="row">
          <time dateTime={row.createdAt} title={formatInstant(row.createdAt)}>
            {dayjs(row.createdAt).format('HH:mm')}
          </time>
          <span className="muted">
            {t(TYPE_TEXTS[row.type])} · {row.actorName}
          </span>
          <StatusTags row={row} />
          <LabelTags labels={row.labels} />
        </div>
      </div>
      {actionsOf(row)}
    </li>
  );
  return (
    <div className="timeline">
      {[...new Set(rows.map(dayOf))].map((day) => (
        <section key={day}>
          <h2>{day}</h2>
          <ol>{rows.filter((row) => dayOf(row) === day).map(entryOf)}</ol>
        </section>
      ))}
    </div>
  );
}

export const TIMELINE: View<Attestation> = {
  name: 'timeline',
  label: { zh: '时间线', en: 'Timeline' },
  icon: <FieldTimeOutlined />,
  component: Timeline,
};
