import { ShareAltOutlined } from '@ant-design/icons';
import { Button, Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import { inputFields, OperationForm, refreshData } from '../../kit';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { SHARE_OPTIONS } from './options';
import { SHARE_TEXTS as TEXTS } from './texts';

const FIELDS = inputFields('createShare', SHARE_OPTIONS);

interface Props {
  operation: 'createShare' | 'createBundleShare';
  /** Of the record or the edition. */
  id: string;
  /** Puts the form beneath what a recipient will learn. */
  children: (form: ReactNode) => ReactNode;
}

/** The button that makes a link, with its dialog. */
export function NewShare({ operation, id, children }: Props) {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  function onDone() {
    setOpen(false);
    return refreshData();
  }
  const form = (
    <OperationForm
      {...{ operation, onDone }}
      fields={FIELDS}
      fixed={{ id }}
      submit={COMMON.send}
      marksOptional
    />
  );
  return (
    <>
      <Button icon={<ShareAltOutlined />} onClick={() => setOpen(true)}>
        {t(TEXTS.create)}
      </Button>
      {isOpen && (
        <Modal
          open
          title={t(TEXTS.create)}
          width={680}
          footer={null}
          maskClosable={false}
          onCancel={() => setOpen(false)}
        >
          {children(form)}
        </Modal>
      )}
    </>
  );
}
