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
import { CASE_FILTER } from '../case-choice';
import { LabelFilter, NAME, STATUS } from '../evidence';
import { FromSelection } from './FromSelection';
import { PICKER_TEXTS } from './texts';

const MAX_CHOSEN = 200;
const PAGE_ROWS = 10;

const OUTSIDE = {
  case: {
    zh: '所选证据中有 {count} 份不属于该案件：{names}',
    en: 'Chosen, but not in this case ({count}): {names}',
  },
  selection: {
    zh: '另有 {count} 份是此前或另行选择的：{names}',
    en: 'Chosen apart from your selection ({count}): {names}',
  },
};

export interface Chosen {
  id: string;
  name: string;
  batchId?: string;
  caseIds?: string[];
  /** The selection that brought it. */
  selectionId?: string;
  /** An error page, or a partial capture. */
  isFlawed?: boolean;
}

export const chosenOf = (row: Attestation): Chosen => ({
  id: row.id,
  name: row.name,
  batchId: row.batchId,
  caseIds: row.cases?.map(({ id }) => id) ?? [],
  isFlawed: row.page === 'gone' || row.outcome === 'partial',
});

const COLUMNS = rowFields('listEligibleEvidence', [
  NAME,
  { name: 'labels', width: 120, from: 'md' },
  { ...STATUS, from: 'sm' },
  { name: 'createdAt', width: 140, from: 'lg' },
]);
const FILTERS = inputFields('listEligibleEvidence', [
  'q',
  CASE_FILTER,
  { name: 'label', input: <LabelFilter /> },
]);

interface Props extends Control<Chosen[]> {
  /** The case that a form around it has chosen, in place of the filter. */
  onlyCaseId?: string;
  /** A bundle takes digests too, and its editor brings in a selection itself. */
  isForBundle?: boolean;
}

/** Its value lists the evidence in the order in which it was chosen. The case filter is the address's `caseId`. */
export function EvidencePicker({ id, value = [], onChange, onlyCaseId, isForBundle }: Props) {
  const t = useText();
  const [filters, setFilters] = useState<Record<string, string | undefined>>({});
  const [page, setPage] = useState(1);
  const [search, setSearch] = useSearchParams();
  const [batchId, setBatchId] = useState(search.get('batchId') ?? undefined);
  const selectionId = isForBundle ? null : search.get('selectionId');
  const caseId = onlyCaseId ?? (isForBundle ? filters.caseId : search.get('caseId')) ?? undefined;
  const [pagedCaseId, setPagedCaseId] = useState(caseId);
  if (pagedCaseId !== caseId) {
    setPagedCaseId(caseId);
    setPage(1);
  }
  const input = { ...filtersToInput(FILTERS, filters), batchId, caseId, withDigests: isForBundle };
  const query = useLoad('listEligibleEvidence', { ...input, page, pageSize: PAGE_ROWS });
  const doubts = [
    { text: PICKER_TEXTS.outsideBatch, among: value.filter((one) => batchId && one.batchId !== batchId) },
    {
      text: OUTSIDE.case,
      among: value.filter(({ caseIds }) => caseId && caseIds?.includes(caseId) === false),
    },
    {
      text: OUTSIDE.selection,
      among: value.filter((one) => selectionId && one.selectionId !== selectionId),
    },
    { text: PICKER_TEXTS.flawed, among: value.filter(({ isFlawed }) => isFlawed) },
  ].filter(({ among }) => among.length > 0);
  const isChosen = (row: Chosen) => value.some((one) => one.id === row.id);

  function add(rows: Attestation[], marks?: Pick<Chosen, 'selectionId'>) {
    const all = [...value, ...rows.filter((row) => !isChosen(row)).map(chosenOf)].map((one) =>
      rows.some((row) => row.id === one.id) ? { ...one, ...marks } : one,
    );
    if (all.length > MAX_CHOSEN) toast('warning', t(PICKER_TEXTS.tooMany, { limit: MAX_CHOSEN }));
    else onChange?.(all);
  }
  function filter({ caseId: wanted, ...others }: Record<string, string | undefined>) {
    // A bundle's draft is kept by its address, which therefore must not change.
    setFilters(isForBundle ? { ...others, caseId: wanted } : others);
    setPage(1);
    if (isForBundle || wanted === caseId) return;
    const kept = [...search].filter(([name]) => name !== 'caseId');
    setSearch(wanted ? [...kept, ['caseId', wanted]] : kept, { replace: true });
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
      {selectionId && (
        <FromSelection
          id={selectionId}
          taken={value.filter((one) => one.selectionId === selectionId).length}
          onTake={(rows) => add(rows, { selectionId })}
        />
      )}
      <Filters
        fields={FILTERS.filter(({ name }) => !onlyCaseId || name !== 'caseId')}
        values={{ ...filters, caseId }}
        onChange={filter}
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
              locale={{ emptyText: t(isForBundle ? PICKER_TEXTS.noneForBundle : PICKER_TEXTS.none) }}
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
