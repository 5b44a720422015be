import { Tag } from 'antd';
import { enums } from '#generated/enums';
import type { Exhibit } from '#generated/types';
import { useText } from '../../locales/locale';
import { BUNDLE_TEXTS as TEXTS } from './texts';

/** How many pages and marks an exhibit has been given. */
export function ChoiceTags({ exhibit: { pages, marks = [] } }: { exhibit: Exhibit }) {
  const t = useText();
  return (
    <>
      {pages && <Tag>{t(TEXTS.pagesChosen, { count: pages.length })}</Tag>}
      {enums.MarkKind.map((kind) => {
        const count = marks.filter((mark) => mark.kind === kind).length;
        return count > 0 && <Tag key={kind}>{t(TEXTS[kind], { count })}</Tag>;
      })}
    </>
  );
}
