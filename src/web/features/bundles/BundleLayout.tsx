import { Button, Card } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Bundle, BundleEdition, BundleEditionList } from '#generated/types';
import { useLoad } from '../../api/use-load';
import { POLL_MS } from '../../constants';
import { Loaded, LoadError } from '../../kit';
import { useText } from '../../locales/locale';
import { CaseGuard } from '../case-choice';
import { EditionsCard, titleOf } from './editions/EditionsCard';
import { EditionView, type EditionTab } from './editions/EditionView';
import { EDITION_TEXTS as TEXTS } from './editions/texts';
import { FlagCount } from './ExhibitFlag';
import { ExhibitList } from './ExhibitList';
import { useChecks } from './use-checks';
import './bundles.css';

interface Props {
  row: Bundle;
  details: ReactNode;
}

const whileBuilding = ({ list }: BundleEditionList) =>
  list.some(({ status }) => status === 'building') && POLL_MS;

function tabsOf(edition: BundleEdition | undefined, mayChange: boolean): (EditionTab | 'exhibits')[] {
  if (!edition) return ['exhibits'];
  return mayChange && !edition.isPreview
    ? ['pages', 'files', 'shares', 'exhibits']
    : ['pages', 'files', 'exhibits'];
}

function Arranged({
  row,
  details,
  editions,
  mayChange,
}: Props & { editions: BundleEdition[]; mayChange: boolean }) {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const { query, checkOf } = useChecks(row.exhibits);
  const ready = editions.filter(({ status }) => status === 'ready');
  const shown = ready.find(({ id }) => id === search.get('edition')) ?? ready[0];
  const tabs = tabsOf(shown, mayChange);
  const tab = tabs.find((one) => one === search.get('tab')) ?? tabs[0];
  const openTab = (key: string) => setSearch({ ...Object.fromEntries(search), tab: key }, { replace: true });
  const toExhibits = tab !== 'exhibits' && (
    <Button size="small" onClick={() => openTab('exhibits')}>
      {t(TEXTS.see)}
    </Button>
  );
  return (
    <>
      {query.isError && <LoadError query={query} />}
      <FlagCount checks={row.exhibits.map(checkOf)} action={toExhibits} />
      <div className="with-aside bundle-page">
        <div className="stack">
          <EditionsCard
            bundle={row}
            {...{ editions, shown, mayChange }}
            onShow={(edition) => setSearch(edition ? { edition } : {}, { replace: true })}
          />
          <Card size="small">{details}</Card>
        </div>
        <Card
          title={shown && tab !== 'exhibits' ? t(titleOf(shown)) : t(TEXTS.arranged)}
          tabList={tabs.map((key) => ({ key, label: t(TEXTS[key]) }))}
          activeTabKey={tab}
          onTabChange={openTab}
          tabProps={{ size: 'middle' }}
          classNames={{ body: 'stack' }}
        >
          {shown && tab && tab !== 'exhibits' ? (
            <EditionView key={shown.id} edition={shown} tab={tab} />
          ) : (
            <ExhibitList bundle={row} {...{ mayChange, checkOf }} />
          )}
        </Card>
      </div>
    </>
  );
}

export function BundleLayout(props: Props) {
  const { row } = props;
  return (
    <Loaded query={useLoad('listBundleEditions', { id: row.id }, whileBuilding)}>
      {({ list }) => (
        <CaseGuard row={row}>
          {(mayChange) => <Arranged {...props} editions={list} mayChange={mayChange} />}
        </CaseGuard>
      )}
    </Loaded>
  );
}
