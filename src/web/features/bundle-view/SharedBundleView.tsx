import { DownloadOutlined } from '@ant-design/icons';
import { Button, Card, Collapse } from 'antd';
import { Link } from 'react-router';
import type { SharedBundle } from '#generated/types';
import { shortFingerprint } from '#rules/digest';
import { inBeijing } from '#rules/format';
import { PAGES, withQuery } from '#rules/pages';
import { urlOf } from '../../api/client';
import { download } from '../../api/download';
import { useLoad } from '../../api/use-load';
import { Detail, Loaded, Notice, Page } from '../../kit/plain';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { BundleFiles } from './BundleFiles';
import { VIEW_TEXTS as TEXTS } from './texts';
import { VolumeView } from './VolumeView';

function Summary({ edition, contents, independentParties, unvouched }: SharedBundle) {
  const t = useText();
  const { no, sha256, issuedAt, exhibits, pages } = edition;
  return (
    <>
      <p>{t(TEXTS.summary, { edition: edition.edition, time: inBeijing(issuedAt), exhibits, pages })}</p>
      <dl className="details">
        {(['party', 'court', 'caseNo'] as const).map(
          (name) =>
            contents[name] && (
              <Detail key={name} label={FIELD_LABELS[name]}>
                {contents[name]}
              </Detail>
            ),
        )}
        <Detail label={TEXTS.number}>
          <Link className="mono" to={withQuery(PAGES.query, { no })} title={t(TEXTS.lookUp)}>
            {no}
          </Link>
        </Detail>
        <Detail label={TEXTS.fingerprint}>
          <b className="mono">{shortFingerprint(sha256)}</b>
        </Detail>
      </dl>
      {independentParties.length === 0 ? (
        <p>{t(TEXTS.onlyPlatform)}</p>
      ) : (
        <p>
          {t(TEXTS.vouched, { parties: independentParties.join(', ') })}{' '}
          {unvouched > 0 && t(TEXTS.unvouched, { count: unvouched })}
        </p>
      )}
      <p className="muted">{t(TEXTS.ownStatement)}</p>
    </>
  );
}

/** What a share link to an edition opens. */
export function SharedBundleView({ pass, expiresAt }: { pass: string; expiresAt: string }) {
  const t = useText();
  const query = useLoad('getSharedBundle', { pass });
  const fileUrl = (path: string) => urlOf('getSharedBundleFile', { pass, path });
  // Its size is unknown, so it goes straight to disk.
  const saveAll = (name: string) =>
    download(urlOf('downloadSharedBundle', { pass }), `${name}.zip`, Infinity);
  return (
    <Page narrow title={query.data?.contents.name ?? TEXTS.shared}>
      <Loaded query={query}>
        {(shared) => {
          const { contents, edition } = shared;
          const files = <BundleFiles files={contents.files} fileUrl={fileUrl} />;
          return (
            <>
              {edition.hasLaterEdition && <Notice type="info" text={TEXTS.later} />}
              <Card size="small" classNames={{ body: 'stack tight' }}>
                <Summary {...shared} />
                <div className="row apart">
                  <Button
                    type="primary"
                    icon={<DownloadOutlined />}
                    onClick={() => void saveAll(contents.name)}
                  >
                    {t(TEXTS.downloadAll)}
                  </Button>
                  <small className="muted">{t(TEXTS.until, { time: inBeijing(expiresAt) })}</small>
                </div>
                <Collapse size="small" items={[{ key: 'files', label: t(TEXTS.files), children: files }]} />
              </Card>
              <Card size="small" title={t(TEXTS.contents)}>
                <VolumeView
                  contents={contents}
                  pageUrl={(number) => urlOf('getSharedBundlePage', { pass, number })}
                  fileUrl={fileUrl}
                />
              </Card>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
