import { Alert, Checkbox, Table, Tag, Typography, type TableColumnsType } from 'antd';
import { useMemo, useState } from 'react';
import type { Import, ImportRow, SkippedRow } from '#generated/types';
import { byPlace, duplicateText, placeOf } from '#rules/row-texts';
import { fill } from '#rules/text';
import { Notice } from '../../../kit/plain';
import { FIELD_LABELS } from '../../../locales/fields';
import { useText } from '../../../locales/locale';
import { TwoLines } from '../cells';
import { TEXTS } from './texts';

/** A link's key is its position among the links. A problem's is negative. */
type Line = (ImportRow | SkippedRow) & { key: number };

interface Props {
  read: Import;
  chosen: number[];
  onChoose: (chosen: number[]) => void;
}

/** Chinese in a link is shown as it was typed, so that its end can be checked. */
const readable = (url: string) =>
  url.replace(/(%[ef][\da-f](%[89ab][\da-f]){2,3})+/gi, (code) => {
    const text = new URLSearchParams(`=${code}`).get('') ?? '';
    return /[\p{C}\ufffd]/u.test(text) ? code : text;
  });

const casesOf = ({ cases = [] }: ImportRow) =>
  cases.map(({ name, client }) => [name, client].filter(Boolean).join(' · ')).join('; ');

function Content({ line }: { line: Line }) {
  const t = useText();
  if ('url' in line) {
    return (
      <>
        <TwoLines text={readable(line.url)} />
        {line.duplicateOf && <Tag color="gold">{t(duplicateText(line.duplicateOf))}</Tag>}
        {line.notes && <Alert type="warning" message={line.notes.map((text) => t(text)).join(' ')} />}
      </>
    );
  }
  return (
    <>
      <TwoLines text={line.text} />
      <Typography.Text type="danger">{t(line.message)}</Typography.Text>
    </>
  );
}

function Labels({ labels }: { labels: string[] }) {
  if (labels.length === 0) return <TwoLines />;
  return labels.map((label) => (
    <Tag key={label} style={{ whiteSpace: 'normal' }}>
      {label}
    </Tag>
  ));
}

export function ImportPreview({
  read: { rows, problems, cases, notes: fileNotes },
  chosen,
  onChoose,
}: Props) {
  const t = useText();
  const [onlyFlagged, setOnlyFlagged] = useState(false);
  const lines: Line[] = useMemo(
    () =>
      byPlace([
        ...rows.map((row, key) => ({ ...row, key })),
        ...problems.map((problem, index) => ({ ...problem, key: -1 - index })),
      ]),
    [rows, problems],
  );
  const flagged = lines.filter((line) => !('url' in line) || (line.duplicateOf ?? line.notes));
  // Counted at the top, because the rows themselves may be many pages down.
  const noted = rows.filter((row) => row.notes);
  const notes = noted[0]
    ? [...fileNotes, fill(TEXTS.rowsToCheck, { count: noted.length, first: placeOf(noted[0]) })]
    : fileNotes;
  const note = (name: 'name' | 'remark', from: 'md' | 'xl') => ({
    title: t(FIELD_LABELS[name]),
    width: '16%',
    responsive: [from],
    render: (line: Line) => <TwoLines text={'url' in line ? line[name] : ''} />,
  });
  const columns: TableColumnsType<Line> = [
    { title: t(FIELD_LABELS.place), width: 72, render: placeOf },
    { title: t(TEXTS.link), render: (line: Line) => <Content line={line} /> },
    note('name', 'md'),
    {
      title: t(TEXTS.caseAndClient),
      width: '16%',
      responsive: ['md'],
      hidden: cases.length === 0,
      render: (line: Line) => <TwoLines text={'url' in line ? casesOf(line) : ''} />,
    },
    {
      title: t(FIELD_LABELS.labels),
      width: '16%',
      responsive: ['lg'],
      render: (line: Line) => <Labels labels={'url' in line ? line.labels : []} />,
    },
    note('remark', 'xl'),
  ];
  const counts = {
    links: rows.length,
    duplicates: rows.filter(({ duplicateOf }) => duplicateOf).length,
    problems: problems.length,
  };
  // "Select all" skips a link with an unclear end, so that the user has to look at it.
  const ticked = new Set(chosen);
  const all = rows.flatMap(({ hasUnclearEnd }, key) => (hasUnclearEnd && !ticked.has(key) ? [] : key));
  // antd's select-all box would select only the visible page.
  const chooseAll = (
    <Checkbox
      aria-label={t(TEXTS.chooseAll)}
      checked={chosen.length > 0 && chosen.length === all.length}
      indeterminate={chosen.length > 0 && chosen.length < all.length}
      onChange={({ target }) => onChoose(target.checked ? all : [])}
    />
  );
  return (
    <>
      {notes.length > 0 && (
        <Notice type="warning" text={TEXTS.checkFile}>
          {notes.map((text) => (
            <div key={text.en}>{t(text)}</div>
          ))}
        </Notice>
      )}
      <div className="row">
        <span role="status">{t(TEXTS.found, counts)}</span>
        {flagged.length > 0 && (
          <Checkbox checked={onlyFlagged} onChange={({ target }) => setOnlyFlagged(target.checked)}>
            {t(TEXTS.onlyFlagged)}
          </Checkbox>
        )}
      </div>
      <Table
        size="small"
        tableLayout="fixed"
        columns={columns}
        dataSource={onlyFlagged ? flagged : lines}
        pagination={{ hideOnSinglePage: lines.length <= 10 }}
        rowSelection={{
          columnTitle: chooseAll,
          columnWidth: 36,
          selectedRowKeys: chosen,
          onSelect: ({ key }, isChosen) =>
            onChoose(isChosen ? [...chosen, key] : chosen.filter((one) => one !== key)),
          getCheckboxProps: (line) => ({
            disabled: line.key < 0,
            'aria-label': t(TEXTS.chooseRow, { place: placeOf(line) }),
          }),
        }}
      />
    </>
  );
}
