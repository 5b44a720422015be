import { SafetyCertificateOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Card, Popconfirm } from 'antd';
import { PAGES } from '#rules/pages';
import { call } from '../../api/client';
import { useLoad } from '../../api/use-load';
import { Loaded, Page, type Resource } from '../../kit';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';
import { TrustServices } from './TrustServices';
import { TEXTS } from './texts';
import { Conflict, Witnessing } from './Witnessing';

const POLL_MS = 5000;

function AddMissing({ onDone }: { onDone: () => unknown }) {
  const t = useText();
  const { mutate, isPending, data, error } = useMutation({
    mutationFn: () => call('addMissingTimestamps', {}),
    onSuccess: onDone,
  });
  return (
    <>
      <div>
        <Popconfirm
          title={t(TEXTS.addQuestion)}
          styles={{ root: { maxWidth: 360 } }}
          onConfirm={() => mutate()}
        >
          <Button loading={isPending}>{t(TEXTS.addMissing)}</Button>
        </Popconfirm>
      </div>
      {data && <Alert type="success" showIcon message={t(TEXTS.asked, { waiting: data.waiting })} />}
      {error && <Alert type="error" showIcon message={error.message} />}
    </>
  );
}

function IndependencePage() {
  const t = useText();
  const query = useLoad('getIndependence', {}, POLL_MS);
  return (
    <Page title={t(TEXTS.title)} description={t(TEXTS.about)}>
      <Loaded query={query}>
        {({ parties, conflicts, logKeys, witnessing }) => (
          <div className="stack">
            {conflicts.map((conflict) => (
              <Conflict key={conflict.id} conflict={conflict} />
            ))}
            <Card classNames={{ body: 'stack' }}>
              <TrustServices services={parties} />
              {parties.some(({ kind }) => kind === 'authority') && (
                <AddMissing onDone={() => query.refetch()} />
              )}
            </Card>
            <Witnessing logKeys={logKeys} witnessing={witnessing} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

const independence: Resource = {
  name: 'independence',
  title: TEXTS.title,
  icon: <SafetyCertificateOutlined />,
  group: MENU_GROUPS.operate,
  list: { route: PAGES.adminIndependence, operation: 'getIndependence', element: <IndependencePage /> },
};

export const resources = [independence];
