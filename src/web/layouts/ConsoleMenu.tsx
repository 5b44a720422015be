import { DatabaseOutlined, QuestionCircleOutlined, SafetyCertificateOutlined } from '@ant-design/icons';
import { Menu, Tabs } from 'antd';
import { useState } from 'react';
import { Link, useMatches, useNavigate } from 'react-router';
import { PAGES } from '#rules/pages';
import { SITE_PAGES } from '#rules/site-pages';
import type { Text } from '#rules/text';
import type { Resource, RouteHandle } from '../kit';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import { MENU_GROUPS } from '../locales/menu';
import { mayCall, useAccount } from '../providers/auth';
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

const PUBLIC_PAGES = [
  { path: PAGES.query, icon: <SafetyCertificateOutlined />, title: COMMON.verify },
  { path: PAGES.explorer, icon: <DatabaseOutlined />, title: COMMON.explorer },
  { path: SITE_PAGES.help.path, icon: <QuestionCircleOutlined />, title: SITE_PAGES.help.title },
];

export function ConsoleMenu({ onChoose }: { onChoose?: () => void }) {
  const t = useText();
  const { sections, section } = useSections();
  const groups = Object.values(MENU_GROUPS).filter((heading) =>
    sections.some(({ group }) => group === heading),
  );
  // The page's own group is open, or else the first, until the user says otherwise.
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const usual = groups.find((group) => group === section.group) ?? groups[0];
  const openKeys = groups.filter((group) => toggled[group.en] ?? group === usual).map(({ en }) => en);

  const itemsOf = (heading: Text | undefined) =>
    sections
      .filter(({ group }) => group === heading)
      .map(({ name, title, icon, list }) => ({
        key: name,
        icon,
        label: <Link to={list.route}>{t(title)}</Link>,
      }));
  const toggle = (key: string) => setToggled({ ...toggled, [key]: !openKeys.includes(key) });

  return (
    <Menu
      mode="inline"
      inlineIndent={12}
      selectedKeys={[section.name]}
      openKeys={openKeys}
      onClick={onChoose}
      items={[
        ...itemsOf(undefined),
        ...groups.map((group) => ({
          key: group.en,
          label: t(group),
          children: itemsOf(group),
          onTitleClick: () => toggle(group.en),
        })),
        { type: 'divider' },
        ...PUBLIC_PAGES.map(({ path, icon, title }) => ({
          key: path,
          icon,
          label: <Link to={path}>{t(title)}</Link>,
        })),
      ]}
    />
  );
}

/** Between the lists of one section. */
export function SectionTabs() {
  const t = useText();
  const navigate = useNavigate();
  const { tabs, current, isList } = useSections();
  if (tabs.length < 2 || !isList) return null;
  const items = tabs.map(({ list, title }) => ({ key: list.route, label: t(title) }));
  return (
    <Tabs
      className="section-tabs"
      activeKey={current.list.route}
      items={items}
      onChange={(route) => void navigate(route)}
    />
  );
}
