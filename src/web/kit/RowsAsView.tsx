import { SortAscendingOutlined, SortDescendingOutlined } from '@ant-design/icons';
import { Button, Checkbox, Pagination, Skeleton } from 'antd';
import { useText } from '../locales/locale';
import { Actions } from './Actions';
import type { AnyRow } from './field';
import type { View } from './resource';
import type { RowsProps } from './RowsAsTable';
import { KIT_TEXTS } from './texts';

/** Rows in a view other than the table, with the selection, order, actions and paging that the table has. */
export function RowsAsView({ view, list, state, paging, selection }: RowsProps & { view: View<AnyRow> }) {
  const t = useText();
  const { query, sortType, pageSize, turnTo } = state;
  const { actions = [], guard } = list;
  const rows = query.data?.data;
  if (!rows) return <Skeleton active />;

  const onPage = rows.map(({ id }) => String(id));
  const ticked = onPage.filter((id) => selection?.ids.includes(id));
  const isOldestFirst = sortType === 'ascend';
  const checkboxOf = ({ id, name }: AnyRow) =>
    selection && (
      <Checkbox
        aria-label={t(KIT_TEXTS.select, { name: String(name) })}
        checked={ticked.includes(String(id))}
        onChange={({ target }) => selection.toggle([String(id)], target.checked)}
      />
    );
  return (
    <>
      <div className="row apart">
        {selection && (
          <Checkbox
            checked={ticked.length === onPage.length}
            indeterminate={ticked.length > 0 && ticked.length < onPage.length}
            onChange={({ target }) => selection.toggle(onPage, target.checked)}
          >
            {t(KIT_TEXTS.selectPage)}
          </Checkbox>
        )}
        <Button
          type="text"
          icon={isOldestFirst ? <SortAscendingOutlined /> : <SortDescendingOutlined />}
          onClick={() => turnTo(1, pageSize, isOldestFirst ? 'descend' : 'ascend')}
        >
          {t(isOldestFirst ? KIT_TEXTS.oldestFirst : KIT_TEXTS.newestFirst)}
        </Button>
      </div>
      <view.component
        rows={rows}
        checkboxOf={checkboxOf}
        actionsOf={(row) => <Actions compact {...{ actions, guard, row }} />}
      />
      <Pagination {...paging} className="view-paging" size="small" align="end" onChange={turnTo} />
    </>
  );
}
