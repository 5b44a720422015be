import { Button, Grid, Table, type TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import { useText } from '../locales/locale';
import { Actions } from './Actions';
import type { AnyRow } from './field';
import { Filters } from './Filters';
import { LoadError, NothingHere } from './Loaded';
import type { RowsTable } from './resource';
import { KIT_TEXTS } from './texts';
import { useRows } from './use-list';
import { FieldValue } from './widgets';

/** The widest that a fixed column gets on a phone, which leaves room for the flexible one. */
const PHONE_COLUMN = 92;

interface Props {
  list: RowsTable;
  /** Sent with every load, such as the id of the record that the rows belong to. */
  input?: object;
  /** Polls even when no row on this page is busy. */
  isPolled?: boolean;
  /** Offered when there is nothing at all. */
  firstSteps?: ReactNode;
}

function NoRows({ list: { empty: Custom }, firstSteps, onClear }: Props & { onClear?: () => void }) {
  const t = useText();
  if (!onClear && Custom) return 'zh' in Custom ? <NothingHere text={Custom} /> : <Custom />;
  return (
    <NothingHere text={onClear ? KIT_TEXTS.noMatch : KIT_TEXTS.nothingYet}>
      <div className="row centered">
        {onClear ? <Button onClick={onClear}>{t(KIT_TEXTS.clearFilters)}</Button> : firstSteps}
      </div>
    </NothingHere>
  );
}

/** Filters, table and paging. A page has at most one, because their state is the page's URL. */
export function Rows({ list, input, isPolled = false, firstSteps }: Props) {
  const t = useText();
  const { actions = [] } = list;
  const { xs } = Grid.useBreakpoint();
  const { query, filters, page, pageSize, sortType, show } = useRows(list, input, isPolled);
  const isNarrowed = page > 1 || Object.values(filters).some(Boolean);

  const columns: TableColumnsType<AnyRow> = list.columns.map((field) => ({
    key: field.name,
    title: t(field.label),
    width: xs && field.width ? Math.min(field.width, PHONE_COLUMN) : field.width,
    responsive: field.from && [field.from],
    render: (_value, row) => <FieldValue field={field} row={row} />,
    ...(field.sortable && {
      sorter: true,
      sortOrder: sortType,
      sortDirections: ['descend', 'ascend', 'descend'],
    }),
  }));
  if (actions.length > 0) {
    columns.push({
      key: 'actions',
      title: <span className="for-screen-readers">{t(KIT_TEXTS.actions)}</span>,
      width: 50,
      render: (_value, row) => <Actions compact actions={actions} row={row} />,
    });
  }

  return (
    <div className="stack">
      {list.filters.length > 0 && <Filters fields={list.filters} values={filters} onChange={show} />}
      {query.isError && <LoadError query={query} />}
      {query.data?.data.length === 0 && !query.isError && (
        <NoRows {...{ list, firstSteps }} onClear={isNarrowed ? () => show({}) : undefined} />
      )}
      {(query.isPending || Boolean(query.data?.data.length)) && (
        <Table
          rowKey={list.keyOf ?? 'id'}
          size="middle"
          tableLayout="fixed"
          columns={columns}
          dataSource={query.data?.data}
          loading={query.isPending}
          locale={{ emptyText: ' ' }}
          showSorterTooltip={false}
          pagination={{
            current: page,
            pageSize,
            total: query.data?.total,
            showQuickJumper: true,
            showTotal: (total) =>
              t(query.data?.totalIsLowerBound ? KIT_TEXTS.atLeast : KIT_TEXTS.total, { total }),
          }}
          onChange={(paging, _filters, sorter) => {
            const order = [sorter].flat()[0]?.order ?? sortType;
            show({
              ...filters,
              page: String(paging.current),
              pageSize: String(paging.pageSize),
              sortType: order,
            });
          }}
        />
      )}
    </div>
  );
}
