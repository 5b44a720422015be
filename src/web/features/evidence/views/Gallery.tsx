import { AppstoreOutlined } from '@ant-design/icons';
import type { Attestation } from '#generated/types';
import { formatInstant } from '#rules/format';
import type { View, ViewProps } from '../../../kit';
import { LabelTags, NameCell, StatusTags } from '../cells';
import './views.css';

function Gallery({ rows, checkboxOf, actionsOf }: ViewProps<Attestation>) {
  return (
    <ul className="gallery">
      {rows.map((row) => (
        <li key={row.id}>
          <NameCell row={row} layout="card" />
          <time className="muted" dateTime={row.createdAt}>
            {formatInstant(row.createdAt)}
          </time>
          <LabelTags labels={row.labels} />
          <div className="gallery-foot">
            {checkboxOf(row)}
            <StatusTags row={row} />
            {actionsOf(row)}
          </div>
        </li>
      ))}
    </ul>
  );
}

export const GALLERY: View<Attestation> = {
  name: 'gallery',
  label: { zh: '图库', en: 'Gallery' },
  icon: <AppstoreOutlined />,
  component: Gallery,
};
