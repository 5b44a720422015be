import { DownloadOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button, Card, Popconfirm, Tag } from 'antd';
import type { ApiKey } from '#generated/types';
import { METHOD_LIMIT_TEXTS } from '#rules/evidence-texts';
import { formatInstant } from '#rules/format';
import { call, urlOf } from '../../api/client';
import { download } from '../../api/download';
import { showError } from '../../api/show-error';
import { useLoad } from '../../api/use-load';
import { Loaded, Notice, Page, refreshData, useSingleFlight } from '../../kit';
import { useText } from '../../locales/locale';
import { askExtension } from './messages';
import { TEXTS } from './texts';

const revoke = (id: string) => call('revokeApiKey', { id }).then(refreshData, showError);

function PairedBrowser({ apiKey, isThis }: { apiKey: ApiKey; isThis: boolean }) {
  const t = useText();
  return (
    <div className="row">
      <div>
        {apiKey.name} {isThis && <Tag color="blue">{t(TEXTS.thisBrowser)}</Tag>}
        <p className="muted">
          {t(TEXTS.lastUsed, { name: apiKey.actorName, time: formatInstant(apiKey.lastUsedAt) })}
        </p>
      </div>
      <Popconfirm title={t(TEXTS.revokeQuestion)} onConfirm={() => void revoke(apiKey.id)}>
        <Button danger>{t(TEXTS.revoke)}</Button>
      </Popconfirm>
    </div>
  );
}

function Pairing({ keys }: { keys: ApiKey[] }) {
  const t = useText();
  const { isBusy, run } = useSingleFlight();
  const { data: status } = useQuery({
    queryKey: ['data', 'extension'],
    queryFn: () => askExtension({ ask: 'status' }),
  });
  async function pair() {
    const name = t(TEXTS.keyName, { time: formatInstant(new Date()).slice(0, 16) });
    const { id: keyId, key } = await call('createApiKey', { name, scopes: ['preserve', 'extension'] });
    // A key that nothing holds must not stay valid.
    if ((await askExtension({ ask: 'pair', key, keyId }))?.keyId !== keyId)
      await call('revokeApiKey', { id: keyId });
    await refreshData();
  }
  return (
    <>
      {status === null && <Notice type="info" text={TEXTS.notFound} />}
      {status &&
        (keys.some(({ id }) => id === status.keyId) ? (
          <Notice type="success" text={TEXTS.paired} />
        ) : (
          <>
            <p>{t(TEXTS.found)}</p>
            <div>
              <Button type="primary" loading={isBusy} onClick={() => run(() => pair().catch(showError))}>
                {t(TEXTS.pair)}
              </Button>
            </div>
          </>
        ))}
      {keys.length > 0 && <b>{t(TEXTS.keys)}</b>}
      {keys.map((apiKey) => (
        <PairedBrowser key={apiKey.id} apiKey={apiKey} isThis={apiKey.id === status?.keyId} />
      ))}
    </>
  );
}

export function ExtensionPage() {
  const t = useText();
  const keys = useLoad('listApiKeys', { scope: 'extension', pageSize: 100 });
  return (
    <Page narrow title={TEXTS.title} description={TEXTS.about}>
      <Card title={t(TEXTS.install)} classNames={{ body: 'stack tight' }}>
        <ol>
          {[TEXTS.first, TEXTS.second, TEXTS.third].map((step) => (
            <li key={step.en}>{t(step)}</li>
          ))}
        </ol>
        <div>
          <Button
            icon={<DownloadOutlined />}
            onClick={() => void download(urlOf('downloadExtension', {}), 'yinzheng-extension.zip')}
          >
            {t(TEXTS.download)}
          </Button>
        </div>
        <p className="muted">{t(TEXTS.update)}</p>
      </Card>
      <Card title={t(TEXTS.pairing)} classNames={{ body: 'stack tight' }}>
        <Loaded query={keys}>{({ list }) => <Pairing keys={list} />}</Loaded>
      </Card>
      <Card title={t(TEXTS.weight)} classNames={{ body: 'stack tight' }}>
        <p>{t(METHOD_LIMIT_TEXTS.holderBrowser)}</p>
        <p>{t(TEXTS.checks)}</p>
      </Card>
    </Page>
  );
}
