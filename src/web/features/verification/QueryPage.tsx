import { DownloadOutlined } from '@ant-design/icons';
import { Button, Card, Skeleton, Tabs } from 'antd';
import { lazy, Suspense, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Digests } from '#proof';
import { loadChunk } from '../../api/chunks';
import { saveBlob } from '../../api/download';
import { useLoad } from '../../api/use-load';
import { Code, LoadError, SiteFrame } from '../../kit/plain';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { DigestPicker } from '../digests';
import { LaterEdition } from './Editions';
import { NumberLookUp } from './NumberLookUp';
import type { Examined } from './viewer/check';
import { TRUST_FINGERPRINT } from './viewer/texts';

const FileAnswer = lazy(() => loadChunk(() => import('./FileAnswer')));

function FileLookUp() {
  const [chosen, setChosen] = useState<{ digests: Digests; file: File }>();
  return (
    <div className="stack">
      <DigestPicker onChange={(digests, file) => setChosen(digests && file && { digests, file })} />
      <Suspense fallback={<Skeleton active />}>{chosen && <FileAnswer {...chosen} />}</Suspense>
    </div>
  );
}

const Viewer = lazy(() => loadChunk(() => import('./viewer/Viewer')));

const laterEditions = ({ results }: Examined) =>
  results.map(
    (checked, position) =>
      checked.kind === 'bundle' &&
      checked.report.edition && <LaterEdition key={position} sha256={checked.report.edition.sha256} />,
  );

const TEXTS = {
  description: {
    zh: '无需登录。文件、证据包和证据册只在您的浏览器中读取，不会上传。',
    en: 'No account is needed. Files, packages and court bundles are read in your browser, and never uploaded.',
  },
  byNumber: { zh: '按编号', en: 'By number' },
  byFile: { zh: '按文件', en: 'By file' },
  byPackage: { zh: '核验证据包或证据册', en: 'By package or bundle' },
  trustTitle: { zh: '本平台的信任文件', en: "This platform's trust file" },
  trustUse: {
    zh: '其中是本平台的公钥。请保存一份，并通过其他渠道核对指纹；此后即使平台不复存在，也能离线核验它的证据包和证据册。',
    en: "It holds the platform's public keys. Keep a copy and confirm its fingerprint by another route. You can then check its packages and bundles offline, even if the platform is gone.",
  },
  downloadTrust: { zh: '下载信任文件', en: 'Download the trust file' },
};

export default function QueryPage() {
  const t = useText();
  const trust = useLoad('getTrust', {});
  const [search] = useSearchParams();
  const checker = (
    <Suspense fallback={<Skeleton active />}>
      <Viewer siteTrust={trust.data?.content} renderRecords={laterEditions} />
    </Suspense>
  );
  return (
    <SiteFrame narrow title={COMMON.verify} description={TEXTS.description}>
      <Card>
        <Tabs
          defaultActiveKey={search.get('by') ?? undefined}
          items={[
            { key: 'number', label: t(TEXTS.byNumber), children: <NumberLookUp /> },
            { key: 'file', label: t(TEXTS.byFile), children: <FileLookUp /> },
            { key: 'package', label: t(TEXTS.byPackage), children: checker },
          ]}
        />
      </Card>
      <Card title={t(TEXTS.trustTitle)} loading={trust.isPending} classNames={{ body: 'stack tight' }}>
        {trust.isError && <LoadError query={trust} />}
        {trust.data && (
          <>
            <p>{t(TEXTS.trustUse)}</p>
            <p>
              <span className="muted">{t(TRUST_FINGERPRINT)}: </span>
              <Code>{trust.data.fingerprint}</Code>
            </p>
            <div>
              <Button
                icon={<DownloadOutlined />}
                onClick={() => saveBlob(new Blob([trust.data.content]), 'yinzheng-trust.json')}
              >
                {t(TEXTS.downloadTrust)}
              </Button>
            </div>
          </>
        )}
      </Card>
    </SiteFrame>
  );
}
