import { Card } from 'antd';
import * as fields from '#generated/fields';
import type { Extracted } from '#generated/types';
import { platformName } from '#rules/sites';
import { Details, resolveFields } from '../../../kit';
import { translate, useText } from '../../../locales/locale';
import { TEXTS } from './texts';

const FIELDS = resolveFields<typeof fields.Extracted, Extracted>(fields.Extracted, [
  { name: 'platform', render: ({ platform = '' }) => translate(platformName(platform)) },
  'title',
  { name: 'price', render: ({ currency, price }) => [currency, price].filter(Boolean).join(' ') },
  'seller',
  'productId',
  'author',
  'caption',
  'shopPage',
  'licence',
]);

export function Reading({ extracted }: { extracted: Extracted }) {
  const t = useText();
  return (
    <Card title={t(TEXTS.reading)} classNames={{ body: 'stack tight' }}>
      <Details fields={FIELDS} row={extracted} />
      <p className="muted">{t(TEXTS.readingNote)}</p>
    </Card>
  );
}
