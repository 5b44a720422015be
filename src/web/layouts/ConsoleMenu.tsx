import { DatabaseOutlined, QuestionCircleOutlined, SafetyCertificateOutlined } from '@ant-design/icons';
import { Menu, Tabs } from 'antd';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { PAGES } from '#rules/pages';
import { SITE_PAGES } from '#rules/site-pages';
import type { Text } from '#rules/text';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import { MENU_GROUPS } from '../locales/menu';
import { useSections } from './navigation';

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
