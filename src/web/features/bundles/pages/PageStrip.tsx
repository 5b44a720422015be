import { Pagination } from 'antd';
import { useState, type ReactNode } from 'react';
import { useText } from '../../../locales/locale';
import { pictureOf, type ShownPage } from './keys';
import { PAGE_TEXTS as TEXTS } from './texts';

/** The server draws each picture, so only this many are asked for at a time. */
const AT_A_TIME = 12;

interface Props {
  exhibitId: string;
  pages: ShownPage[];
  shownKey: string | undefined;
  onShow: (key: string) => void;
  captionOf?: (page: ShownPage, number: number) => ReactNode;
}

/** An exhibit's pages in small, one of which is shown large beside it. */
export function PageStrip({ exhibitId, pages, shownKey, onShow, captionOf }: Props) {
  const t = useText();
  const [turned, setTurned] = useState<{ from: string | undefined; to: number }>();
  const shownIndex = Math.max(
    0,
    pages.findIndex(({ key }) => key === shownKey),
  );
  // It follows the large page, until the user turns it.
  const part = turned && turned.from === shownKey ? turned.to : Math.floor(shownIndex / AT_A_TIME) + 1;
  const skipped = (part - 1) * AT_A_TIME;
  return (
    <div className="stack tight">
      <ol className="page-strip">
        {pages.slice(skipped, skipped + AT_A_TIME).map((page, index) => {
          const number = skipped + index + 1;
          return (
            <li key={page.key}>
              <button
                type="button"
                title={t(page.label)}
                aria-label={t(TEXTS.show, { number })}
                aria-pressed={page.key === shownKey}
                onClick={() => onShow(page.key)}
              >
                <img loading="lazy" src={pictureOf(exhibitId, page.key)} alt="" />
              </button>
              {captionOf?.(page, number) ?? number}
            </li>
          );
        })}
      </ol>
      <Pagination
        simple
        size="small"
        hideOnSinglePage
        showSizeChanger={false}
        current={part}
        pageSize={AT_A_TIME}
        total={pages.length}
        onChange={(to) => setTurned({ from: shownKey, to })}
      />
    </div>
  );
}
