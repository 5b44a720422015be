import { Alert, Button, Table } from 'antd';
import { useState, type MouseEvent } from 'react';
import { useSearchParams } from 'react-router';
import type { Attestation } from '#generated/types';
import { truncate } from '#rules/format';
import { call } from '../../api/client';
import { showError, toast } from '../../api/show-error';
import { useLoad } from '../../api/use-load';
import {
  FieldValue,
  Filters,
  filtersToInput,
  inputFields,
  Loaded,
  Notice,
  rowFields,
  type Control,
} from '../../kit';
import { useText } from '../../locales/locale';
import { LabelFilter, NAME, STATUS } from '../evidence';
import { PICKER_TEXTS } from './texts';

const MAX_CHOSEN = 200;
const PAGE_ROWS = 10;

export interface Chosen {
  id: string;
  name: string;
  batchId?: string;
  /** An error page, or a partial capture. */
  isFlawed?: boolean;
}

const chosenOf = (row: Attestation): Chosen => ({
  id: row.id,
  name: row.name,
  batchId: row.batchId,
  isFlawed: row.page === 'gone' || row.outcome === 'partial',
});

const COLUMNS = rowFields('listEligibleEvidence', [
  NAME,
  { name: 'labels', width: 120, from: 'md' },
  { ...STATUS, from: 'sm' },
  { name: 'createdAt', width: 140, from: 'lg' },
]);
const FILTERS = inputFields('listEligibleEvidence', ['q', { name: 'label', input: <LabelFilter /> }]);

/** Its value lists the evidence in the order in which it was chosen. */
export function EvidencePicker({ id, value = [], onChange }: Control<Chosen[]>) {
  const t = useText();
  const [filters, setFilters] = useState<Record<string, string | undefined>>({});
  const [page, setPage] = useState(1);
  const [batchId, setBatchId] = useState(useSearchParams()[0].get('batchId') ?? undefined);
  const input = { ...filtersToInput(FILTERS, filters), batchId };
  const query = useLoad('listEligibleEvidence', { ...input, page, pageSize: PAGE_ROWS });
  const doubts = [
    { text: PICKER_TEXTS.outsideBatch, among: value.filter((one) => batchId && one.batchId !== batchId) },
    { text: PICKER_TEXTS.flawed, among: value.filter(({ isFlawed }) => isFlawed) },
  ].filter(({ among }) => among.length > 0);
  const isChosen = (row: Chosen) => value.some((one) => one.id === row.id);

  function add(rows: Attestation[]) {
    const all = [...value, ...rows.filter((row) => !isChosen(row)).map(chosenOf)];
    if (all.length > MAX_CHOSEN) toast('warning', t(PICKER_TEXTS.tooMany, { limit: MAX_CHOSEN }));
    else onChange?.(all);
  }
  const toggle = (isOn: boolean, rows: Attestation[]) =>
    isOn ? add(rows) : onChange?.(value.filter((one) => !rows.some((row) => row.id === one.id)));
  // It counts again, because the total on the page may be only a lower bound.
  const addAll = () =>
    void call('listEligibleEvidence', { ...input, pageSize: MAX_CHOSEN, sortType: 'ascend' }).then(
      ({ list, total }) =>
        total > MAX_CHOSEN ? toast('warning', t(PICKER_TEXTS.tooMany, { limit: MAX_CHOSEN })) : add(list),
      showError,
    );

  return (
    // Enter in the search box must not submit a form around it, and a link must not leave one.
    <div
      id={id}
      className="stack tight"
      onKeyDown={(event) =>
        event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
      }
      onClickCapture={openLinkInNewTab}
    >
      <Filters
        fields={FILTERS}
        values={filters}
        onChange={(values) => {
          setFilters(values);
          setPage(1);
        }}
      />
      {batchId && (
        <Alert
          message={t(PICKER_TEXTS.ofBatch)}
          action={
            <Button size="small" onClick={() => setBatchId(undefined)}>
              {t(PICKER_TEXTS.showAll)}
            </Button>
          }
        />
      )}
      {doubts.map(({ text, among }) => (
        <Notice
          key={text.en}
          type="warning"
          text={text}
          values={{
            count: among.length,
            names: truncate(among.map(({ name }) => name).join(', '), 200),
          }}
          action={
            <Button size="small" onClick={() => onChange?.(value.filter((one) => !among.includes(one)))}>
              {t(PICKER_TEXTS.leaveOut)}
            </Button>
          }
        />
      ))}
      <Loaded query={query}>
        {({ list, total, totalIsLowerBound }) => (
          <>
            <div className="row">
              <b role="status">{t(PICKER_TEXTS.chosen, { count: value.length })}</b>
              {total > 0 && (
                <Button size="small" onClick={addAll}>
                  {t(PICKER_TEXTS.chooseAll, { count: totalIsLowerBound ? `${total}+` : total })}
                </Button>
              )}
              {value.length > 0 && (
                <Button size="small" type="text" onClick={() => onChange?.([])}>
                  {t(PICKER_TEXTS.clear)}
                </Button>
              )}
            </div>
            <Table<Attestation>
              rowKey="id"
              size="small"
              tableLayout="fixed"
              dataSource={list}
              locale={{ emptyText: t(PICKER_TEXTS.none) }}
              columns={COLUMNS.map((field) => ({
                key: field.name,
                title: t(field.label),
                width: field.width,
                responsive: field.from && [field.from],
                render: (_value, row) => <FieldValue field={field} row={row} />,
              }))}
              rowSelection={{
                selectedRowKeys: value.map((one) => one.id),
                columnWidth: 40,
                onSelect: (row, isOn) => toggle(isOn, [row]),
                onSelectAll: (isOn) => toggle(isOn, list),
                getTitleCheckboxProps: () => ({ 'aria-label': t(PICKER_TEXTS.choosePage) }),
                getCheckboxProps: ({ name }) => ({
                  title: name,
                  'aria-label': t(PICKER_TEXTS.choose, { name }),
                }),
              }}
              pagination={{
                current: page,
                pageSize: PAGE_ROWS,
                total,
                onChange: setPage,
                showSizeChanger: false,
                hideOnSinglePage: true,
              }}
            />
          </>
        )}
      </Loaded>
    </div>
  );
}

function openLinkInNewTab(event: MouseEvent) {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href]');
  if (!link) return;
  event.preventDefault();
  window.open(link.href, '_blank', 'noopener');
}

export const idsOf = (chosen: Chosen[]) => chosen.map(({ id }) => id);
