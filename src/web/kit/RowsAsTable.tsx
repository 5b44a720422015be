import { Grid, Table, type TableColumnsType, type TablePaginationConfig } from 'antd';
import { useText } from '../locales/locale';
import { Actions } from './Actions';
import type { AnyRow } from './field';
import type { RowsTable } from './resource';
import { KIT_TEXTS } from './texts';
import type { RowsState } from './use-list';
import type { Selection } from './use-selection';
import { FieldValue } from './widgets';

/** The widest that a fixed column gets on a phone, which leaves room for the flexible one. */
const PHONE_COLUMN = 92;

export interface RowsProps {
  list: RowsTable;
  state: RowsState;
  paging: TablePaginationConfig;
  selection?: Selection;
}

export function RowsAsTable({ list, state: { query, sortType, turnTo }, paging, selection }: RowsProps) {
  const t = useText();
  const { actions = [], guard } = list;
  const { xs } = Grid.useBreakpoint();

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
      width: xs && selection ? 40 : 50,
      render: (_value, row) => <Actions compact {...{ actions, guard, row }} />,
    });
  }

  return (
    <Table
      rowKey={list.keyOf ?? 'id'}
      size="middle"
      tableLayout="fixed"
      columns={columns}
      dataSource={query.data?.data}
      loading={query.isPending}
      locale={{ emptyText: ' ' }}
      showSorterTooltip={false}
      pagination={paging}
      rowSelection={
        selection && {
          columnWidth: xs ? 28 : 36,
          selectedRowKeys: selection.ids,
          preserveSelectedRowKeys: true,
          onChange: (keys) => selection.set(keys.map(String)),
          getTitleCheckboxProps: () => ({ 'aria-label': t(KIT_TEXTS.selectPage) }),
          getCheckboxProps: ({ name }) => ({
            title: String(name),
            'aria-label': t(KIT_TEXTS.select, { name: String(name) }),
          }),
        }
      }
      onChange={({ current = 1, pageSize }, _filters, sorter) =>
        turnTo(current, pageSize, [sorter].flat()[0]?.order ?? sortType)
      }
    />
  );
}
