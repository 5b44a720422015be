import { Alert, Card, Collapse } from 'antd';
import * as fields from '#generated/fields';
import type { Extracted, StoredFile } from '#generated/types';
import { platformName } from '#rules/sites';
import type { Text } from '#rules/text';
import { Detail, Details, Loaded, resolveFields } from '../../../kit';
import { FIELD_LABELS } from '../../../locales/fields';
import { translate, useText } from '../../../locales/locale';
import { sourceOf, useContent } from './stored-files';

const TEXTS = {
  note: {
    zh: '由平台从页面中识别，属于衍生信息，可能有误。请以封存的页面为准。',
    en: 'Derived by the platform, and may be wrong. The sealed page is the evidence.',
  },
  substituteFont: {
    zh: '页面用替换字体显示以下内容的数字，无法可靠识别，请查看截图：{names}',
    en: 'The page draws the digits of these through a substitute font, so read them from the screenshot: {names}',
  },
  sources: { zh: '查看原文和截图中的位置', en: 'See the words, and where the screenshot has them' },
  inMarkup: { zh: '（取自网址或页面代码）', en: ' (from the address or the markup)' },
} satisfies Record<string, Text>;

const FIELDS = resolveFields<typeof fields.Extracted, Extracted>(fields.Extracted, [
  { name: 'platform', render: ({ platform = '' }) => translate(platformName(platform)) },
  'title',
  { name: 'price', render: ({ currency, price }) => [currency, price].filter(Boolean).join(' ') },
  ...(['sales', 'salesAtLeast', 'reviews', 'dispatchPlace', 'seller', 'productId'] as const),
  ...(['company', 'creditCode', 'companyAddress'] as const),
  ...(['author', 'authorId', 'published', 'reads', 'likes', 'caption', 'shopPage', 'licence'] as const),
]);

/** One value in a sealed derived.json. Earlier releases wrote no words and no place. */
interface Reading {
  source: string;
  words?: string;
  place?: { file: string; x: number; y: number; width: number; height: number };
}

/** How much of the page is shown around the words. */
const MARGIN = 8;

function Excerpt({ place, files, words }: Required<Omit<Reading, 'source'>> & { files: StoredFile[] }) {
  const file = files.find(({ name }) => name === place.file);
  if (!file) return null;
  const [left, top] = [Math.min(MARGIN, place.x), Math.min(MARGIN, place.y)];
  const style = {
    width: left + place.width + MARGIN,
    height: top + place.height + MARGIN,
    backgroundImage: `url("${sourceOf(file)}")`,
    backgroundPosition: `${left - place.x}px ${top - place.y}px`,
  };
  return (
    <>
      <div className="excerpt" role="img" aria-label={words} tabIndex={0}>
        <div style={style} />
      </div>
      <span className="muted">
        {file.name} ({place.x}, {place.y})
      </span>
    </>
  );
}

function Sources({ file, files }: { file: StoredFile; files: StoredFile[] }) {
  const t = useText();
  const query = useContent(
    file,
    (text) => (JSON.parse(text) as { values: Partial<Record<string, Reading>> }).values,
  );
  return (
    <Loaded query={query}>
      {(readings) => (
        <dl className="details">
          {FIELDS.flatMap(({ name, label }) => {
            const { words, place, source } = readings[name] ?? {};
            if (!words || name === 'platform') return [];
            return (
              <Detail key={name} label={label}>
                <p>
                  {words}
                  {!place && source !== 'renderedPage' && <span className="muted">{t(TEXTS.inMarkup)}</span>}
                </p>
                {place && <Excerpt {...{ place, files, words }} />}
              </Detail>
            );
          })}
        </dl>
      )}
    </Loaded>
  );
}

export function Readings({ extracted, files }: { extracted: Extracted; files: StoredFile[] }) {
  const t = useText();
  const file = files.find(({ role }) => role === 'derived');
  const names = FIELDS.filter(({ name }) => extracted.substituteFont?.includes(name)).map(({ label }) =>
    t(label),
  );
  return (
    <Card title={t(FIELD_LABELS.extracted)} classNames={{ body: 'stack tight' }}>
      <Details fields={FIELDS} row={extracted} />
      {names.length > 0 && (
        <Alert type="warning" message={t(TEXTS.substituteFont, { names: names.join(' / ') })} />
      )}
      {file && (
        <Collapse
          size="small"
          items={[{ label: t(TEXTS.sources), children: <Sources file={file} files={files} /> }]}
        />
      )}
      <p className="muted">{t(TEXTS.note)}</p>
    </Card>
  );
}
