import { PaperClipOutlined } from '@ant-design/icons';
import { Image } from 'antd';
import type { CopyBlock } from '#generated/types';
import { clockTime } from '#rules/copy-texts';
import { formatSize } from '#rules/format';
import { useText } from '../../../locales/locale';
import type { FileAccess } from '../access';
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

function Block({ block, marks, sourceOf }: Shared & { block: CopyBlock }) {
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
  return (
    <div className="copy-blocks">
      {earlier}
      {shown.map(({ item, key }) => (
        <Block key={key} block={item} {...shared} />
      ))}
      {later}
    </div>
  );
}
