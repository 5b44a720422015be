import { CanAccess } from '@refinedev/core';
import type { ReactElement } from 'react';
import { matchPath } from 'react-router';
import { useText } from '../locales/locale';
import { Refusal } from './Refusal';
import type { Resource } from './resource';
import { ResourceForm } from './ResourceForm';
import { ResourceList } from './ResourceList';
import { ResourceShow } from './ResourceShow';
import { KIT_TEXTS } from './texts';

function Forbidden() {
  const t = useText();
  return <Refusal kind="forbidden" subTitle={t(KIT_TEXTS.forbidden)} />;
}

function pagesOf(resource: Resource) {
  const { list, show, create = [], edit, more = [] } = resource;
  return [
    {
      ...list,
      element: () => ('element' in list ? list.element : <ResourceList resource={resource} list={list} />),
    },
    ...(show
      ? [{ ...show, element: (id = '') => <ResourceShow resource={resource} page={show} id={id} /> }]
      : []),
    ...[...create, ...more, ...(edit ? [edit] : [])].map((page) => ({
      ...page,
      element: (id?: string) =>
        'element' in page ? page.element : <ResourceForm resource={resource} page={page} id={id} />,
    })),
  ];
}

/** The page that a resource declares for this path, for the roles that may call its operation. */
export function pageAt(
  resources: Resource[],
  { pathname, search }: { pathname: string; search: string },
): ReactElement | undefined {
  for (const resource of resources) {
    for (const { route, operation, element } of pagesOf(resource)) {
      const match = matchPath(route, pathname);
      if (!match) continue;
      // Some of the specification's paths have no place for an id.
      const id = match.params.id ?? new URLSearchParams(search).get('id') ?? undefined;
      return (
        <CanAccess
          key={`${pathname} ${id}`}
          resource={resource.name}
          action={operation}
          fallback={<Forbidden />}
        >
          {element(id)}
        </CanAccess>
      );
    }
  }
  return undefined;
}
