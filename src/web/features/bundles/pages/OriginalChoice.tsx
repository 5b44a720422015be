import { Checkbox } from 'antd';
import type { Exhibit, ExhibitPage } from '#generated/types';
import { hidesContent, lacksOriginal } from '#rules/exhibits';
import { Notice } from '../../../kit';
import { useText } from '../../../locales/locale';
import { PAGE_TEXTS as TEXTS } from './texts';

export type Choices = Pick<Exhibit, 'pages' | 'marks' | 'withoutOriginal'>;

interface Props {
  choices: Choices;
  listed: ExhibitPage[];
  /** Without it, the notice only tells. */
  onChange?: (withoutOriginal: false | undefined) => void;
}

/** Shown once the volume hides something that the original would give away. */
export function OriginalChoice({ choices, listed, onChange }: Props) {
  const t = useText();
  const [hides, isLeftOut] = [hidesContent(choices, listed), lacksOriginal(choices, listed)];
  if (!hides && !isLeftOut) return null;
  return (
    <Notice
      className="exhibit-flag"
      role="note"
      type={isLeftOut ? 'info' : 'warning'}
      text={isLeftOut ? TEXTS.leftOut : TEXTS.stillHeld}
    >
      {onChange && (
        <Checkbox
          checked={!isLeftOut}
          onChange={({ target }) => onChange(hides && target.checked ? false : undefined)}
        >
          {t(TEXTS.withOriginal)}
        </Checkbox>
      )}
    </Notice>
  );
}
