import { Card, Tag } from 'antd';
import type { Share } from '#generated/types';
import { formatInstant } from '#rules/format';
import { useLoad } from '../../api/use-load';
import { Actions, actionsOn, Code, LinkCode, Loaded, LocalLinkNotice } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { NewShare } from './NewShare';
import { SHARE_TEXTS as TEXTS } from './texts';

const REVOKE = actionsOn<Share>([
  {
    label: TEXTS.revoke,
    prominent: true,
    when: ({ status }) => status === 'open',
    operation: 'revokeShare',
    question: TEXTS.revokeQuestion,
    done: TEXTS.revoked,
  },
]);

function OneShare({ share }: { share: Share }) {
  const t = useText();
  const { link, extractionCode, status, recipient, views, expiresAt } = share;
  return (
    <section className="stack tight">
      <div className="row apart">
        <span>
          <Tag color={link && 'green'}>{t(ENUM_LABELS.ShareStatus[status])}</Tag>
          {recipient}
        </span>
        <Actions quiet actions={REVOKE} row={share} />
      </div>
      {link && (
        <>
          <div>
            <LinkCode url={link.url} label={t(TEXTS.link)} size={140} />
          </div>
          <Code>{link.url}</Code>
          {extractionCode && (
            <p>
              {t(FIELD_LABELS.extractionCode)} <Code>{extractionCode}</Code>
            </p>
          )}
          <LocalLinkNotice link={link} />
        </>
      )}
      <p className="muted">{t(TEXTS.summary, { views, time: formatInstant(expiresAt) })}</p>
    </section>
  );
}

export function SharesCard({ id }: { id: string }) {
  const t = useText();
  return (
    <Card title={t(TEXTS.title)} extra={<NewShare id={id} />} classNames={{ body: 'stack' }}>
      <Loaded query={useLoad('listShares', { id })}>
        {({ list }) =>
          list.length === 0 ? (
            <p className="muted">{t(TEXTS.private)}</p>
          ) : (
            list.map((share) => <OneShare key={share.id} share={share} />)
          )
        }
      </Loaded>
    </Card>
  );
}
