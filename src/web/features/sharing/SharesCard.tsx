import { ShareAltOutlined } from '@ant-design/icons';
import { Button, Card, Modal } from 'antd';
import { useState } from 'react';
import { useLoad } from '../../api/use-load';
import { inputFields, Loaded, OperationForm, refreshData } from '../../kit';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { DisclosureCard, DisclosureView } from './DisclosureView';
import { SHARE_OPTIONS } from './options';
import { ShareList } from './ShareList';
import { SHARE_TEXTS as TEXTS } from './texts';

const FIELDS = inputFields('createShare', SHARE_OPTIONS);

/** The form is shown only once the list of what a recipient will learn has loaded. */
function ShareDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const t = useText();
  return (
    <Modal open title={t(TEXTS.create)} width={680} footer={null} maskClosable={false} onCancel={onClose}>
      <Loaded query={useLoad('getDisclosure', { id })}>
        {(disclosure) => (
          <div className="stack">
            <p className="muted">{t(TEXTS.createAbout)}</p>
            <DisclosureCard>
              <DisclosureView disclosure={disclosure} />
            </DisclosureCard>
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

export function SharesCard({ id }: { id: string }) {
  const t = useText();
  return (
    <Card title={t(TEXTS.title)} extra={<NewShare id={id} />} classNames={{ body: 'stack' }}>
      <Loaded query={useLoad('listShares', { id })}>
        {({ list }) =>
          list.length === 0 ? <p className="muted">{t(TEXTS.private)}</p> : <ShareList shares={list} />
        }
      </Loaded>
    </Card>
  );
}
