import { PaperClipOutlined } from '@ant-design/icons';
import { Image } from 'antd';
import { useState } from 'react';
import type { CopyBlock } from '#generated/types';
import { clockTime } from '#rules/copy-texts';
import { formatSize } from '#rules/format';
import { useText } from '../../../locales/locale';
import type { FileAccess } from '../access';
import { COPY_TITLE, PageCopy } from '../PageCopy';
import { Marked } from '../search/Marked';
import type { Marks } from './marks';
import { TEXTS } from './texts';
import { useWindow } from './use-window';

interface Shared {
  marks: Marks;
  sourceOf: FileAccess['sourceOf'];
}

function Table({ rows, marks }: { rows: string[][]; marks: Marks }) {
  const labels = { earlier: TEXTS.earlierRows, later: TEXTS.laterRows };
  const { shown, earlier, later } = useWindow(rows, (row) => marks.has(row), labels);
  return (
    <>
      {earlier}
      <div className="copy-table" tabIndex={0}>
        <table>
          <tbody>
            {shown.map(({ item: row, key }) => (
              <tr key={key}>
                {row.map((cell, column) => (
                  <td key={column}>
                    <Marked text={cell} span={marks.get(row)?.[column]} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {later}
    </>
  );
}

/** A copy can be tens of megabytes, so only the first loads unasked. */
function ArchivedPage({ src, isFirst }: { src: string; isFirst: boolean }) {
  const t = useText();
  const [isOpen, setOpen] = useState(isFirst);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t(COPY_TITLE)}</summary>
      {isOpen && <PageCopy src={src} about={TEXTS.rebuilt} />}
    </details>
  );
}

interface BlockProps extends Shared {
  block: CopyBlock;
  isFirst: boolean;
  webPages: CopyBlock[];
}

function Block({ block, isFirst, webPages, marks, sourceOf }: BlockProps) {
  const t = useText();
  const { picture, rows = [], number = 0, problem } = block;
  const text = <Marked text={block.text} span={marks.get(block)?.[0]} />;
  // Its room is kept before it loads, so that a match stays where the page scrolled to.
  const image = (alt: string) =>
    picture && (
      <Image
        src={sourceOf(picture)}
        alt={alt}
        loading="lazy"
        preview={{ mask: null }}
        wrapperStyle={{ width: picture.width }}
        style={{ aspectRatio: `${picture.width} / ${picture.height}` }}
      />
    );
  switch (block.kind) {
    case 'heading':
      return <p className="copy-heading">{text}</p>;
    case 'table':
      return <Table rows={rows} marks={marks} />;
    case 'picture':
      return image(t(TEXTS.picture));
    case 'still': {
      const time = clockTime(block.seconds ?? 0);
      return (
        <figure className="copy-still">
          {image(t(TEXTS.still, { time }))}
          <figcaption className="muted">{time}</figcaption>
        </figure>
      );
    }
    case 'page':
      return (
        <div className="copy-page">
          <p className="muted">{t(TEXTS.page, { number })}</p>
          {image(t(TEXTS.page, { number }))}
          {block.text && (
            <details open={!picture || marks.has(block)}>
              <summary>{t(TEXTS.pageText)}</summary>
              <p>{text}</p>
            </details>
          )}
        </div>
      );
    case 'webPage': {
      const { pageCopyId: id } = block;
      // The file's claims have just said the same.
      const isOnly = isFirst && webPages.length === 1;
      return (
        <div className="copy-web-page">
          {!isOnly && (
            <p>
              <span className="muted">
                {t(TEXTS.webPage, { number: webPages.indexOf(block) + 1, total: webPages.length })}
              </span>
              <br />
              {text}
            </p>
          )}
          {id && <ArchivedPage src={sourceOf({ id })} isFirst={block === webPages[0]} />}
        </div>
      );
    }
    // It is for paper. Here the page's copy shows the same.
    case 'view':
      return null;
    case 'attachment':
      return (
        <div className="copy-attachment">
          <PaperClipOutlined aria-hidden /> {t(TEXTS.attachment)} <b>{text}</b>{' '}
          <span className="muted">{formatSize(block.bytes)}</span>
          {problem && <p className="muted">{t(problem)}</p>}
        </div>
      );
    default:
      return <p>{text}</p>;
  }
}

export function Blocks({ blocks, ...shared }: Shared & { blocks: CopyBlock[] }) {
  const { marks } = shared;
  const isMarked = (block: CopyBlock) => marks.has(block) || (block.rows ?? []).some((row) => marks.has(row));
  const { shown, earlier, later } = useWindow(blocks, isMarked, TEXTS);
  const webPages = blocks.filter(({ kind }) => kind === 'webPage');
  return (
    <div className="copy-blocks">
      {earlier}
      {shown.map(({ item, key }) => (
        <Block key={key} block={item} isFirst={item === blocks[0]} webPages={webPages} {...shared} />
      ))}
      {later}
    </div>
  );
}
