import { ShareAltOutlined } from '@ant-design/icons';
import { Button, Card, Modal, Tag } from 'antd';
import { useState } from 'react';
import type { Share } from '#generated/types';
import { formatInstant } from '#rules/format';
import { useLoad } from '../../api/use-load';
import {
  Actions,
  actionsOn,
  Code,
  inputFields,
  LinkCode,
  Loaded,
  LocalLinkNotice,
  OperationForm,
  refreshData,
} from '../../kit';
import { COMMON } from '../../locales/common';
import { ENUM_LABELS } from '../../locales/enums';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { DisclosureView } from './DisclosureView';
import { SHARE_TEXTS as TEXTS } from './texts';

const FIELDS = inputFields('createShare', [
  { name: 'recipient', label: TEXTS.recipient, help: TEXTS.recipientHelp },
  { name: 'validDays', initial: 7 },
  'needsCode',
]);

/** The form is shown only once the list of what a recipient will learn has loaded. */
function ShareDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const t = useText();
  return (
    <Modal open title={t(TEXTS.create)} width={680} footer={null} maskClosable={false} onCancel={onClose}>
      <Loaded query={useLoad('getDisclosure', { id })}>
        {(disclosure) => (
          <div className="stack">
            <p className="muted">{t(TEXTS.createAbout)}</p>
            <DisclosureView disclosure={disclosure} />
            <OperationForm
              operation="createShare"
              fields={FIELDS}
              fixed={{ id }}
              submit={COMMON.send}
              marksOptional
              onDone={() => {
                onClose();
                return refreshData();
              }}
            />
          </div>
        )}
      </Loaded>
    </Modal>
  );
}

function NewShare({ id }: { id: string }) {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon={<ShareAltOutlined />} onClick={() => setIsOpen(true)}>
        {t(TEXTS.create)}
      </Button>
      {isOpen && <ShareDialog id={id} onClose={() => setIsOpen(false)} />}
    </>
  );
}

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
