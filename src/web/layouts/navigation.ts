import { useMatches } from 'react-router';
import { mayCall } from '../api/may-call';
import type { Resource, RouteHandle } from '../kit';
import { useAccount } from '../providers/auth';
import { usePlatform } from '../providers/platform';
import { RESOURCES } from '../resources';

/** Where this account may go, and which resource the page belongs to. */
export function useSections() {
  const { resource: current, isList } = useMatches().at(-1)?.handle as RouteHandle;
  const account = useAccount();
  const { service } = usePlatform();
  const open = RESOURCES.filter(
    ({ list, needs }) => mayCall(account, list.operation) && (!needs || service[needs]),
  );
  // A tab that has a menu group gets its own menu entry for users who may not open its parent.
  const parentOf = (resource: Resource) => open.find(({ name }) => name === resource.tabOf);
  const section = parentOf(current) ?? current;
  const tabs = open.filter((resource) => resource === section || resource.tabOf === section.name);
  return {
    sections: open.filter((resource) => !resource.tabOf || (resource.group && !parentOf(resource))),
    section,
    current,
    isList,
    tabs,
  };
}
