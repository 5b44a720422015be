import { DatabaseOutlined, SafetyCertificateOutlined } from '@ant-design/icons';
import { useGetIdentity } from '@refinedev/core';
import { Menu } from 'antd';
import { Link, matchPath, useLocation } from 'react-router';
import { operations } from '#generated/operations';
import type { Account } from '#generated/types';
import type { Text } from '#rules/text';
import { EXPLORER_PATH, QUERY_PATH } from '#rules/wire';
import { routesOf } from '../kit';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import { RESOURCES } from '../resources';

export function ConsoleMenu({ onChoose }: { onChoose?: () => void }) {
  const t = useText();
  const { pathname } = useLocation();
  const role = useGetIdentity<Account>().data?.role;
  const current = RESOURCES.find((resource) =>
    routesOf(resource).some((route) => matchPath(route, pathname)),
  );
  const open = RESOURCES.filter(({ list }) =>
    operations[list.operation].roles.some((allowed) => allowed === role),
  );
  const groups = [...new Set(open.flatMap(({ group }) => group ?? []))];
  const itemsOf = (heading: Text | undefined) =>
    open
      .filter(({ group }) => group === heading)
      .map(({ name, title, icon, list }) => ({
        key: name,
        icon,
        label: <Link to={list.route}>{t(title)}</Link>,
      }));
  return (
    <Menu
      mode="inline"
      selectedKeys={current ? [current.name] : []}
      onClick={onChoose}
      items={[
        ...itemsOf(undefined),
        ...groups.map((group) => ({ type: 'group' as const, label: t(group), children: itemsOf(group) })),
        { type: 'divider' },
        {
          key: QUERY_PATH,
          icon: <SafetyCertificateOutlined />,
          label: <Link to={QUERY_PATH}>{t(COMMON.verify)}</Link>,
        },
        {
          key: EXPLORER_PATH,
          icon: <DatabaseOutlined />,
          label: <Link to={EXPLORER_PATH}>{t(COMMON.explorer)}</Link>,
        },
      ]}
    />
  );
}
