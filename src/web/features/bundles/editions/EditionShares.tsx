import { ShareAltOutlined } from '@ant-design/icons';
import { Button, Modal } from 'antd';
import { useState } from 'react';
import type { BundleContents } from '#generated/types';
import { useLoad } from '../../../api/use-load';
import { inputFields, Loaded, Notice, OperationForm, refreshData } from '../../../kit';
import { COMMON } from '../../../locales/common';
import { useText } from '../../../locales/locale';
import { SHARE_OPTIONS, SHARE_TEXTS, ShareList } from '../../sharing';
import { EDITION_TEXTS as TEXTS } from './texts';

const FIELDS = inputFields('createBundleShare', SHARE_OPTIONS);

export function EditionShares({ id, contents }: { id: string; contents: BundleContents }) {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const count = contents.exhibits.filter((exhibit) => exhibit.package).length;
  return (
    <div className="stack">
      <div>
        <Button icon={<ShareAltOutlined />} onClick={() => setOpen(true)}>
          {t(SHARE_TEXTS.create)}
        </Button>
      </div>
      <Loaded query={useLoad('listBundleShares', { id })}>
        {({ list }) =>
          list.length === 0 ? <p className="muted">{t(SHARE_TEXTS.private)}</p> : <ShareList shares={list} />
        }
      </Loaded>
      {isOpen && (
        <Modal
          open
          title={t(SHARE_TEXTS.create)}
          footer={null}
          maskClosable={false}
          onCancel={() => setOpen(false)}
        >
          <div className="stack">
            <p>{t(TEXTS.shareAbout)}</p>
            {count > 0 ? (
              <Notice role="note" type="warning" text={TEXTS.sharePackages} values={{ count }} />
            ) : (
              <p>{t(TEXTS.noPackages)}</p>
            )}
            <OperationForm
              operation="createBundleShare"
              fields={FIELDS}
              fixed={{ id }}
              submit={COMMON.send}
              marksOptional
              onDone={() => {
                setOpen(false);
                return refreshData();
              }}
            />
          </div>
        </Modal>
      )}
    </div>
  );
}
