import { Card } from 'antd';
import { useSearchParams } from 'react-router';
import { enums } from '#generated/enums';
import type { CaseFile, JudicialService } from '#generated/types';
import type { OperationId } from '#rules/contract';
import { SERVICE_TEXTS } from '#rules/judicial-texts';
import { JUDICIAL_PAGES, PAGES, withQuery } from '#rules/pages';
import type { Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { Loaded, Rows } from '../../kit';
import { useText } from '../../locales/locale';
import { mayCall, useAccount } from '../../providers/auth';
import { usePlatform } from '../../providers/platform';
import { takesEvidence } from '../case-choice';
import { CaseShares } from '../sharing';
import { BATCHES, BUNDLES, EVIDENCE, MONITORS, ORDERS } from './case-lists';
import { NewLink } from './NewLink';
import { Spending } from './Spending';
import { TAB_TEXTS as TEXTS } from './texts';

const LISTS = { evidence: EVIDENCE, batches: BATCHES, monitors: MONITORS, orders: ORDERS, bundles: BUNDLES };
const TABS = ['evidence', 'batches', 'monitors', 'orders', 'bundles', 'shares', 'spending'] as const;
type Tab = (typeof TABS)[number];

const isList = (tab: Tab): tab is keyof typeof LISTS => tab in LISTS;
const operationOf = (tab: Tab): OperationId =>
  isList(tab) ? LISTS[tab].operation : tab === 'shares' ? 'listCaseShares' : 'getCaseTotals';

/** The forms that add to a tab. A case that is over still takes orders and bundles. */
function formsOf(tab: Tab, row: CaseFile, services: readonly JudicialService[]): [Text, string][] {
  if (row.access === 'read') return [];
  if (tab === 'orders') return services.map((one) => [SERVICE_TEXTS[one], JUDICIAL_PAGES[one].start]);
  if (tab === 'bundles') return [[TEXTS.makeBundle, PAGES.newBundle]];
  if (!takesEvidence(row)) return [];
  if (tab === 'batches') return [[TEXTS.import, PAGES.importLinks]];
  if (tab !== 'monitors') return [];
  return [
    [TEXTS.watchPage, PAGES.newMonitor],
    [TEXTS.watchArticle, `${PAGES.newMonitor}/article`],
    [TEXTS.watchPicture, `${PAGES.newMonitor}/picture`],
  ];
}

export function CaseTabs({ row }: { row: CaseFile }) {
  const t = useText();
  const account = useAccount();
  const [search, setSearch] = useSearchParams();
  const caseId = row.id;
  const totals = useLoad('getCaseTotals', { id: caseId });
  const tabs = TABS.filter((one) => mayCall(account, operationOf(one)));
  const tab = tabs.find((one) => one === search.get('tab')) ?? 'evidence';
  const hasNotaries = usePlatform().service.NotarizationService;
  const forms = formsOf(tab, row, hasNotaries ? enums.JudicialService : ['appraisal', 'seal']);
  if (!account) return null;

  function labelOf(one: Tab) {
    const count = isList(one) && totals.data?.[one];
    return count ? `${t(TEXTS[one])} ${count}` : t(TEXTS[one]);
  }
  return (
    <Card
      tabList={tabs.map((key) => ({ key, label: labelOf(key) }))}
      activeTabKey={tab}
      onTabChange={(key) => setSearch(key === 'evidence' ? {} : { tab: key })}
      tabProps={{ size: 'middle' }}
      classNames={{ body: 'stack' }}
    >
      {forms.length > 0 && (
        <div className="row new-links">
          {forms.map(([text, path]) => (
            <NewLink key={path} text={text} to={withQuery(path, { caseId })} />
          ))}
        </div>
      )}
      {isList(tab) && <Rows key={tab} list={LISTS[tab]} input={{ caseId }} />}
      {tab === 'shares' && <CaseShares caseId={caseId} />}
      {tab === 'spending' && (
        <Loaded query={totals}>{({ spending }) => <Spending lines={spending} />}</Loaded>
      )}
    </Card>
  );
}
