import { CanAccess } from '@refinedev/core';
import type { ReactElement } from 'react';
import { useLocation, useParams, type RouteObject } from 'react-router';
import type { OperationId } from '#rules/contract';
import { useText } from '../locales/locale';
import { Refusal } from './Refusal';
import type { Resource } from './resource';
import { ResourceForm } from './ResourceForm';
import { ResourceList } from './ResourceList';
import { ResourceShow } from './ResourceShow';
import { KIT_TEXTS } from './texts';

/** What a route tells the menu about itself. */
export interface RouteHandle {
  resource: Resource;
  isList: boolean;
}

type Render = (id: string | undefined) => ReactElement;

/** Shows a page only to the roles that may call its operation. */
function GuardedPage(props: { resource: Resource; operation: OperationId; render: Render }) {
  const t = useText();
  const { pathname, search } = useLocation();
  // Some of the specification's paths have no place for an id, which is then in the query.
  const id = useParams().id ?? new URLSearchParams(search).get('id') ?? undefined;
  return (
    <CanAccess
      key={`${pathname} ${id}`}
      resource={props.resource.name}
      action={props.operation}
      fallback={<Refusal kind="forbidden" subTitle={t(KIT_TEXTS.forbidden)} />}
    >
      {props.render(id)}
    </CanAccess>
  );
}

/** A route for each page that a resource declares. */
export function routesOf(resource: Resource): RouteObject[] {
  const { list, show, create = [], edit, more = [] } = resource;
  const routeTo = (page: { route: string; operation: OperationId }, render: Render): RouteObject => ({
    path: page.route,
    handle: { resource, isList: page === list } satisfies RouteHandle,
    element: <GuardedPage resource={resource} operation={page.operation} render={render} />,
  });
  return [
    routeTo(list, () =>
      'element' in list ? list.element : <ResourceList resource={resource} list={list} />,
    ),
    ...(show ? [routeTo(show, (id = '') => <ResourceShow resource={resource} page={show} id={id} />)] : []),
    ...[...create, ...more, ...(edit ? [edit] : [])].map((page) =>
      routeTo(page, (id) =>
        'element' in page ? page.element : <ResourceForm resource={resource} page={page} id={id} />,
      ),
    ),
  ];
}
