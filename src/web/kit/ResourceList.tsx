import { PlusOutlined } from '@ant-design/icons';
import { Button, Card, Empty, Table, type TableColumnsType } from 'antd';
import { useNavigate } from 'react-router';
import { useText } from '../locales/locale';
import { Actions } from './Actions';
import type { AnyRow } from './field';
import { Filters } from './Filters';
import { LoadError } from './LoadError';
import { Page } from './Page';
import type { Resource } from './resource';
import { KIT_TEXTS } from './texts';
import { useResourceList } from './use-list';
import { FieldValue } from './widgets';

function CreateButtons({ create = [] }: Pick<Resource, 'create'>) {
  const t = useText();
  const navigate = useNavigate();
  return create.map(({ route, title }, position) => (
    <Button
      key={route}
      type={position === 0 ? 'primary' : 'default'}
      icon={<PlusOutlined />}
      onClick={() => void navigate(route)}
    >
      {t(title)}
    </Button>
  ));
}

function NoRows({ resource, onClear }: { resource: Resource; onClear?: () => void }) {
  const t = useText();
  const { empty: Custom } = resource.list;
  if (!onClear && Custom) return <Custom />;
  return (
    <Empty
      image={Empty.PRESENTED_IMAGE_SIMPLE}
      description={t(onClear ? KIT_TEXTS.noMatch : KIT_TEXTS.nothingYet)}
    >
      <div className="row centered">
        {onClear ? (
          <Button onClick={onClear}>{t(KIT_TEXTS.clearFilters)}</Button>
        ) : (
          <CreateButtons create={resource.create} />
        )}
      </div>
    </Empty>
  );
}

export function ResourceList({ resource }: { resource: Resource }) {
  const t = useText();
  const { list } = resource;
  const { header: Header, actions = [] } = list;
  const { query, filters, page, pageSize, sortType, show } = useResourceList(resource);
  const isNarrowed = page > 1 || Object.values(filters).some(Boolean);

  const columns: TableColumnsType<AnyRow> = list.columns.map((field) => ({
    key: field.name,
    title: t(field.label),
    width: field.width,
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
    <Page
      title={t(resource.title)}
      description={list.description && t(list.description)}
      actions={<CreateButtons create={resource.create} />}
    >
      {Header && <Header />}
      <Card classNames={{ body: 'stack' }}>
        <Filters fields={list.filters} values={filters} onChange={show} />
        {query.isError && <LoadError query={query} />}
        {query.data?.data.length === 0 && !query.isError && (
          <NoRows resource={resource} onClear={isNarrowed ? () => show({}) : undefined} />
        )}
        {(query.isPending || Boolean(query.data?.data.length)) && (
          <Table
            rowKey="id"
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
              showTotal: (total) => t(KIT_TEXTS.total, { total }),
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
      </Card>
    </Page>
  );
}
