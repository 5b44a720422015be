import { DownloadOutlined, FileOutlined } from '@ant-design/icons';
import { Button, Card, Tag } from 'antd';
import { Link } from 'react-router';
import type { SharedCollection } from '#generated/types';
import { TYPE_TEXTS } from '#rules/evidence-texts';
import { formatInstant } from '#rules/format';
import { urlOf } from '../../api/client';
import { download } from '../../api/download';
import { toast } from '../../api/show-error';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { SHARE_TEXTS as TEXTS } from './texts';
import { useVisit } from './use-visit';
import './share-page.css';

export function SharedCollectionView({ token, collection }: { token: string; collection: SharedCollection }) {
  const t = useText();
  const { linkTo } = useVisit();
  const { title = t(TEXTS.shared), records, pass, expiresAt } = collection;
  async function saveAll() {
    // Its size is unknown, so it goes straight to disk.
    await download(urlOf('downloadShared', { id: token, pass }), `${title}.zip`, Infinity);
    toast('success', t(TEXTS.downloadBegun));
  }
  return (
    <>
      <div className="row apart">
        <p>{t(TEXTS.count, { count: records.length })}</p>
        {records.length > 0 && (
          <Button type="primary" icon={<DownloadOutlined />} onClick={() => void saveAll()}>
            {t(TEXTS.downloadAll)}
          </Button>
        )}
      </div>
      <Card classNames={{ body: 'shared-exhibits' }}>
        <ol className="shared-records">
          {records.map(({ no, name, type, outcome, page = 'content', thumbnailId, sealedAt }) => (
            <li key={no}>
              <Link {...linkTo(no)}>
                <span className="shared-thumbnail" aria-hidden>
                  {thumbnailId ? (
                    <img src={urlOf('getSharedFile', { id: thumbnailId, pass })} alt="" loading="lazy" />
                  ) : (
                    <FileOutlined />
                  )}
                </span>
                <span>
                  <b>{name}</b>
                  <small className="muted">
                    {t(TYPE_TEXTS[type])} · {formatInstant(sealedAt)}
                  </small>
                  {outcome === 'partial' && <Tag color="volcano">{t(ENUM_LABELS.Outcome.partial)}</Tag>}
                  {page !== 'content' && <Tag color="purple">{t(ENUM_LABELS.PageKind[page])}</Tag>}
                </span>
              </Link>
            </li>
          ))}
        </ol>
      </Card>
      <p className="muted">{t(TEXTS.until, { time: formatInstant(expiresAt) })}</p>
    </>
  );
}
