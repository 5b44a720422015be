import { Card, Tag } from 'antd';
import { useParams } from 'react-router';
import type { OrderItem } from '#generated/types';
import { PAGES } from '#rules/pages';
import { useLoad } from '../../../api/use-load';
import { Actions, actionsOn, Detail, Details, Loaded, Page, rowFields, useGoBack } from '../../../kit';
import { useText } from '../../../locales/locale';
import { AttestationLayout, DOWNLOADS, SHOW } from '../../evidence';
import { TEXTS } from '../texts';
import { VERDICT } from './OrderLayout';

const FACTS = rowFields('getAttestation', SHOW.fields);
const CHECKED = rowFields('examineOrderItem', [VERDICT, 'checkedAt', 'manifestSha256']);

/** Such as a chain anchor, which only the chain can confirm. */
const UNCONFIRMED = { color: 'gold', text: TEXTS.unconfirmed };

function markOf(status: string) {
  if (status === 'untrusted') return UNCONFIRMED;
  return status === 'passed'
    ? { color: 'green', text: TEXTS.passed }
    : { color: 'red', text: TEXTS.notPassed };
}

function Report({ item }: { item: OrderItem }) {
  const t = useText();
  return (
    <Card title={t(TEXTS.report)} classNames={{ body: 'stack tight' }}>
      <p className="muted">{t(item.verdict ? TEXTS.reportAbout : TEXTS.notYet)}</p>
      <Details fields={CHECKED} row={item} />
      <dl className="details">
        {item.checks.map(({ title, status, findings }, line) => (
          <Detail key={line} label={title}>
            <Tag color={markOf(status).color}>{t(markOf(status).text)}</Tag>
            {findings.map((finding) => t(finding)).join(' ')}
          </Detail>
        ))}
      </dl>
    </Card>
  );
}

/** One piece of an order's evidence, for either side of the order. */
export function ExaminationPage() {
  const t = useText();
  const item = useLoad('examineOrderItem', { id: useParams().id ?? '' });
  // The evidence may be loaded only after the examination has opened it.
  const evidence = useLoad(
    'getAttestation',
    item.data && !item.isFetching ? { id: item.data.attestationId } : undefined,
  );
  const actions = evidence.data && <Actions actions={actionsOn(DOWNLOADS)} row={evidence.data} />;
  return (
    <Page
      title={item.data?.name ?? t(TEXTS.examine)}
      description={TEXTS.examine}
      actions={actions}
      onBack={useGoBack(PAGES.workbench)}
    >
      <Loaded query={item}>
        {(loaded) => (
          <>
            <Report item={loaded} />
            <Loaded query={evidence}>
              {(row) => <AttestationLayout row={row} details={<Details fields={FACTS} row={row} />} />}
            </Loaded>
          </>
        )}
      </Loaded>
    </Page>
  );
}
