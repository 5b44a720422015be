import { Alert, Button, Checkbox, Input, Tag } from 'antd';
import { useState } from 'react';
import * as fields from '#generated/fields';
import type { Exhibit, ExhibitPage, ExhibitVideo, MarkKind } from '#generated/types';
import { hasMask, isStillKey, MAX_STILLS, subjectIdOf } from '#rules/exhibits';
import { toast } from '../../../api/show-error';
import { NothingHere } from '../../../kit';
import { useText } from '../../../locales/locale';
import { AreaCanvas, type Shape } from './AreaCanvas';
import { keysOf, pictureOf, withStills } from './keys';
import { OriginalChoice, type Choices } from './OriginalChoice';
import { readRange, writeRange } from './page-range';
import { PageStrip } from './PageStrip';
import { StillTaker } from './StillTaker';
import { PAGE_TEXTS as TEXTS } from './texts';

const MAX_MARKS = fields.Exhibit.marks.maxItems;

interface Props {
  exhibit: Exhibit;
  videos?: ExhibitVideo[];
  onChange: (choices: Choices) => void;
  listed: ExhibitPage[];
  /** Whether what is typed as the range cannot be read. */
  onWrongRange: (isWrong: boolean) => void;
}

export function PageDesk({ exhibit, listed, videos, onChange, onWrongRange }: Props) {
  const t = useText();
  const id = subjectIdOf(exhibit);
  const { marks = [] } = exhibit;
  // A still that is unticked stays on offer until the dialog closes.
  const [taken, setTaken] = useState(() => keysOf(exhibit));
  const [shownKey, setShownKey] = useState(exhibit.pages?.[0]);
  const [typed, setTyped] = useState<string>();
  const pages = withStills(listed, taken, videos);
  const chosen = new Set(exhibit.pages ?? listed.map(({ key }) => key));
  const shown = pages.find(({ key }) => key === shownKey) ?? pages[0];
  const shownMarks = marks.filter(({ page }) => page === shown?.key);
  const numbers = pages.flatMap(({ key }, index) => (chosen.has(key) ? index + 1 : []));
  const range = typed === undefined ? undefined : readRange(typed, pages.length);

  function choose(keys: string[]) {
    const wanted = new Set(keys);
    const isDefault = wanted.size === listed.length && listed.every(({ key }) => wanted.has(key));
    if (!isDefault && keys.filter(isStillKey).length > MAX_STILLS) {
      toast('warning', t(TEXTS.tooManyStills, { limit: MAX_STILLS }));
      return false;
    }
    onChange({
      pages: isDefault
        ? undefined
        : withStills(listed, keys, videos)
            .map(({ key }) => key)
            .filter((key) => wanted.has(key)),
    });
    return true;
  }
  function tick(keys: string[]) {
    setTyped(undefined);
    onWrongRange(false);
    return choose(keys);
  }
  function type(text: string) {
    setTyped(text);
    const read = readRange(text, pages.length);
    onWrongRange('wrong' in read);
    if ('wrong' in read) return;
    const keys = read.numbers.flatMap((number) => pages[number - 1]?.key ?? []);
    if (choose(keys) && keys[0]) setShownKey(keys[0]);
  }
  function take(key: string) {
    if (!tick([...new Set([...chosen, key])])) return;
    setTaken([...taken, key]);
    setShownKey(key);
  }
  function draw(page: string, shapes: Shape<MarkKind>[]) {
    const all = [
      ...marks.filter((mark) => mark.page !== page),
      ...shapes.map((shape) => ({ ...shape, page })),
    ];
    if (all.length > MAX_MARKS) toast('warning', t(TEXTS.tooManyMarks, { limit: MAX_MARKS }));
    else onChange({ marks: all.length > 0 ? all : undefined });
  }

  return (
    <div className="stack tight">
      <p className="muted">{t(TEXTS.onlyCopy)}</p>
      {videos && <StillTaker videos={videos} onTake={take} />}
      {!shown && <NothingHere text={TEXTS.noPages} />}
      {shown && (
        <div className="page-desk">
          <div className="stack tight">
            <Input
              prefix={<span className="muted">{t(TEXTS.range)}</span>}
              aria-label={t(TEXTS.range)}
              placeholder={t(TEXTS.rangeExample)}
              status={range && 'wrong' in range ? 'error' : ''}
              value={typed ?? writeRange(numbers)}
              onChange={({ target }) => type(target.value)}
            />
            {range && 'wrong' in range && (
              <Alert
                type="error"
                message={t(TEXTS.wrongRange, { piece: range.wrong, total: pages.length })}
              />
            )}
            <div className="row">
              <span role="status">{t(TEXTS.chosen, { count: numbers.length, total: pages.length })}</span>
              <Button size="small" onClick={() => tick(pages.map(({ key }) => key))}>
                {t(TEXTS.all)}
              </Button>
              <Button size="small" onClick={() => tick([])}>
                {t(TEXTS.none)}
              </Button>
            </div>
            <PageStrip
              exhibitId={id}
              pages={pages}
              shownKey={shown.key}
              onShow={setShownKey}
              captionOf={({ key }, number) => (
                <Checkbox
                  aria-label={t(TEXTS.print, { number })}
                  checked={chosen.has(key)}
                  onChange={({ target }) =>
                    tick(target.checked ? [...chosen, key] : [...chosen].filter((one) => one !== key))
                  }
                >
                  {number}{' '}
                  {marks.some(({ page }) => page === key) && <i className="marked" title={t(TEXTS.marked)} />}
                </Checkbox>
              )}
            />
          </div>
          <div className="stack tight">
            <b>
              {t(shown.label)} {!chosen.has(shown.key) && <Tag>{t(TEXTS.notPrinted)}</Tag>}
            </b>
            {shown.note && (
              <p>{t(hasMask({ marks: shownMarks }) ? TEXTS.maskedNote : TEXTS.note, { note: shown.note })}</p>
            )}
            <AreaCanvas<MarkKind>
              src={pictureOf(id, shown.key)}
              alt={t(shown.label)}
              kinds={['box', 'mask']}
              shapes={shownMarks}
              onChange={(shapes) => draw(shown.key, shapes)}
            />
          </div>
        </div>
      )}
      <OriginalChoice
        choices={exhibit}
        listed={listed}
        onChange={(withoutOriginal) => onChange({ withoutOriginal })}
      />
    </div>
  );
}
