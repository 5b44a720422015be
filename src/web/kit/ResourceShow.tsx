import { useShow } from '@refinedev/core';
import { Card, Skeleton } from 'antd';
import { useText } from '../locales/locale';
import type { OperationMeta } from '../providers/data';
import { Actions } from './Actions';
import { Details } from './Details';
import type { AnyRow } from './field';
import { LoadError } from './Loaded';
import { Page, useGoBack } from './Page';
import { Refusal } from './Refusal';
import type { Resource, ShowPage } from './resource';
import { rowKey } from './use-actions';
import { usePolling } from './use-polling';
import { KIT_TEXTS } from './texts';

export function ResourceShow({ resource, page, id }: { resource: Resource; page: ShowPage; id: string }) {
  const t = useText();
  const goBack = useGoBack(resource.list.route);
  const { isPoll, refetchInterval } = usePolling(page.isBusy);
  const { query, result: row } = useShow<AnyRow>({
    resource: resource.name,
    id,
    meta: { operation: page.operation, isPoll } satisfies OperationMeta,
    queryOptions: { refetchInterval, queryKey: rowKey(page.operation, id) },
  });
  const { layout: Layout, actions = [] } = page;
  // Only the id is sent, so a refused request means that there is no such record.
  const isUnknown = [400, 404].includes(query.error?.statusCode ?? 0);
  const details = row && <Details fields={page.fields} row={row} />;

  return (
    <Page
      title={row ? page.title(row) : t(resource.title)}
      onBack={goBack}
      actions={row && <Actions actions={actions} guard={page.guard} row={row} />}
    >
      {query.isError &&
        (isUnknown ? (
          <Refusal kind="missing" subTitle={t(KIT_TEXTS.notFound)} />
        ) : (
          <LoadError query={query} />
        ))}
      {query.isPending && <Skeleton active />}
      {row && (Layout ? <Layout row={row} details={details} /> : <Card>{details}</Card>)}
    </Page>
  );
}
