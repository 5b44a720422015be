import { matchPath, useLocation } from 'react-router';
import { mayCall } from '../api/may-call';
import { routesOf } from '../kit';
import { useAccount } from '../providers/auth';
import { RESOURCES } from '../resources';

/** Where this account may go, and which resource the page belongs to. */
export function useSections() {
  const { pathname } = useLocation();
  const account = useAccount();
  const open = RESOURCES.filter(({ list }) => mayCall(account, list.operation));
  const current = RESOURCES.find((resource) =>
    routesOf(resource).some((route) => matchPath(route, pathname)),
  );
  const section = RESOURCES.find(({ name }) => name === current?.tabOf) ?? current;
  const tabs = open.filter(
    (resource) => resource === section || (section && resource.tabOf === section.name),
  );
  return { sections: open.filter(({ tabOf }) => !tabOf), section, current, tabs };
}
