import { Tag } from 'antd';
import type { Share } from '#generated/types';
import { formatInstant } from '#rules/format';
import { Actions, actionsOn, Code, LinkCode, LocalLinkNotice } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { SHARE_TEXTS as TEXTS } from './texts';

const REVOKE = {
  label: TEXTS.revoke,
  prominent: true,
  operation: 'revokeShare',
  done: TEXTS.revoked,
} as const;

const ACTIONS = actionsOn<Share>([
  { ...REVOKE, when: ({ status, count }) => status === 'open' && count <= 1, question: TEXTS.revokeQuestion },
  {
    ...REVOKE,
    when: ({ status, count }) => status === 'open' && count > 1,
    question: TEXTS.revokeManyQuestion,
  },
]);

/** What the sharer hands over. */
export function ShareLink({ share: { link, extractionCode } }: { share: Share }) {
  const t = useText();
  if (!link) return <p>{t(TEXTS.linkHidden)}</p>;
  return (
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
  );
}

function OneShare({ share }: { share: Share }) {
  const t = useText();
  const { status, recipient, title, count, views, expiresAt } = share;
  const isOpen = status === 'open';
  return (
    <section className="stack tight">
      <div className="row apart">
        <span>
          <Tag color={isOpen ? 'green' : undefined}>{t(ENUM_LABELS.ShareStatus[status])}</Tag>
          {recipient}
        </span>
        <Actions quiet actions={ACTIONS} row={share} />
      </div>
      {(title || count > 1) && (
        <p>
          <b>{title}</b> {count > 1 && t(TEXTS.covers, { count })}
        </p>
      )}
      {isOpen && <ShareLink share={share} />}
      <p className="muted">{t(TEXTS.summary, { views, time: formatInstant(expiresAt) })}</p>
    </section>
  );
}

export const ShareList = ({ shares }: { shares: Share[] }) =>
  shares.map((share) => <OneShare key={share.id} share={share} />);
