import { Checkbox } from 'antd';
import type { Exhibit, ExhibitPage } from '#generated/types';
import { Notice } from '../../../kit';
import { useText } from '../../../locales/locale';
import { omitsPages } from './keys';
import { PAGE_TEXTS as TEXTS } from './texts';

export type Choices = Pick<Exhibit, 'pages' | 'marks' | 'withoutOriginal'>;

interface Props {
  choices: Choices;
  listed: ExhibitPage[];
  /** Without it, the notice only tells. */
  onChange?: (withoutOriginal: true | undefined) => void;
}

/** Shown once the volume hides something that the original would give away. */
export function OriginalChoice({ choices, listed, onChange }: Props) {
  const t = useText();
  const { marks = [], withoutOriginal = false } = choices;
  if (!withoutOriginal && !marks.some(({ kind }) => kind === 'mask') && !omitsPages(choices, listed))
    return null;
  return (
    <Notice
      className="exhibit-flag"
      role="note"
      type={withoutOriginal ? 'info' : 'warning'}
      text={withoutOriginal ? TEXTS.leftOut : TEXTS.stillHeld}
    >
      {onChange && (
        <Checkbox checked={withoutOriginal} onChange={({ target }) => onChange(target.checked || undefined)}>
          {t(TEXTS.withoutOriginal)}
        </Checkbox>
      )}
    </Notice>
  );
}
