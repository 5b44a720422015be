import { UnorderedListOutlined } from '@ant-design/icons';
import { Button, Radio } from 'antd';
import { useId, type ReactNode } from 'react';
import { useText } from '../locales/locale';
import { Filters } from './Filters';
import { LoadError, NothingHere } from './Loaded';
import type { RowsTable } from './resource';
import { RowsAsTable } from './RowsAsTable';
import { RowsAsView } from './RowsAsView';
import { KIT_TEXTS } from './texts';
import { useRows, type RowsState } from './use-list';
import { useSelection } from './use-selection';

const TABLE_VIEW = { name: '', label: KIT_TEXTS.list, icon: <UnorderedListOutlined /> };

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

function ViewChoice({ list: { views = [] }, state }: { list: RowsTable; state: RowsState }) {
  const t = useText();
  return (
    <Radio.Group
      name={useId()}
      value={state.view?.name ?? TABLE_VIEW.name}
      onChange={({ target }) => state.showView(String(target.value))}
    >
      {[TABLE_VIEW, ...views].map(({ name, label, icon }) => (
        <Radio.Button key={name} value={name}>
          <span aria-hidden>{icon}</span> {t(label)}
        </Radio.Button>
      ))}
    </Radio.Group>
  );
}

/** Filters, rows and paging. A page has at most one, because their state is the page's URL. */
export function Rows({ list, input, isPolled = false, firstSteps }: Props) {
  const t = useText();
  const { bulk: Bulk, operation } = list;
  const state = useRows(list, input, isPolled);
  const { query, filters, filter, page, pageSize, view, show } = state;
  const selection = useSelection(filter);
  const isNarrowed = page > 1 || Object.values(filters).some(Boolean);
  const total = query.data?.total ?? 0;
  const totalIsLowerBound = query.data?.totalIsLowerBound === true;

  const paging = {
    ...{ current: page, pageSize, total, showQuickJumper: true },
    showTotal: () => t(totalIsLowerBound ? KIT_TEXTS.atLeast : KIT_TEXTS.total, { total }),
  };
  const shown = { list, state, paging, selection: Bulk && selection };
  return (
    <div className="stack">
      {list.views && <ViewChoice {...{ list, state }} />}
      {list.filters.length > 0 && <Filters fields={list.filters} values={filters} onChange={show} />}
      {Bulk && (
        <Bulk
          {...{ operation, filter, total, totalIsLowerBound }}
          ids={selection.ids}
          pageIds={query.data?.data.map(({ id }) => String(id)) ?? []}
          onSelect={selection.set}
        />
      )}
      {query.isError && <LoadError query={query} />}
      {query.data?.data.length === 0 && !query.isError && (
        <NoRows {...{ list, firstSteps }} onClear={isNarrowed ? () => show({}) : undefined} />
      )}
      {(query.isPending || Boolean(query.data?.data.length)) &&
        (view ? <RowsAsView {...shown} view={view} /> : <RowsAsTable {...shown} />)}
    </div>
  );
}
