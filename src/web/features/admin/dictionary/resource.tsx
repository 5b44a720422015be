import { ControlOutlined } from '@ant-design/icons';
import { Card, Tabs } from 'antd';
import { useSearchParams } from 'react-router';
import { enums } from '#generated/enums';
import type { DictionaryGroup } from '#generated/types';
import { PAGES } from '#rules/pages';
import { useLoad } from '../../../api/use-load';
import { API_BASE } from '../../../host';
import { Code, Loaded, Page, type Resource } from '../../../kit';
import { ENUM_LABELS } from '../../../locales/enums';
import { useText } from '../../../locales/locale';
import { MENU_GROUPS } from '../../../locales/menu';
import { usePlatform } from '../../../providers/platform';
import { GroupForm } from './GroupForm';
import { DICTIONARY_TEXTS as TEXTS } from './texts';

function ReturnAddress() {
  const t = useText();
  const publicUrl = useLoad('getPlatform', { id: usePlatform().notaryId }).data?.publicUrl;
  return (
    <p>
      {t(TEXTS.callback)} <Code>{(publicUrl ?? API_BASE) + PAGES.signInReturn}</Code>
    </p>
  );
}

function Group({ group }: { group: DictionaryGroup }) {
  return (
    <div className="stack">
      {(group === 'wechat' || group === 'oidc') && <ReturnAddress />}
      <Loaded query={useLoad('listDictionary', { group })}>
        {({ list }) => {
          // The form starts afresh when the server's values change, but not for a picture, which would lose what is being typed.
          const typed = list
            .filter(({ kind }) => kind !== 'picture')
            .map(({ value, isSet }) => value ?? isSet);
          return <GroupForm key={JSON.stringify(typed)} group={group} entries={list} />;
        }}
      </Loaded>
    </div>
  );
}

function DictionaryPage() {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const current = enums.DictionaryGroup.find((group) => group === search.get('tab')) ?? 'branding';
  const items = enums.DictionaryGroup.map((group) => ({
    key: group,
    label: t(ENUM_LABELS.DictionaryGroup[group]),
    children: <Group group={group} />,
  }));
  return (
    <Page title={TEXTS.title} description={TEXTS.about}>
      <Card>
        <Tabs activeKey={current} items={items} onChange={(tab) => setSearch({ tab }, { replace: true })} />
      </Card>
    </Page>
  );
}

export const dictionary: Resource = {
  name: 'dictionary',
  title: TEXTS.title,
  icon: <ControlOutlined />,
  group: MENU_GROUPS.operate,
  list: { route: '/config-upload', operation: 'listDictionary', element: <DictionaryPage /> },
};
