import { Button, Modal } from 'antd';
import { useState } from 'react';
import * as fields from '#generated/fields';
import type { Exhibit, ExhibitVideo } from '#generated/types';
import { subjectIdOf } from '#rules/exhibits';
import { toast } from '../../../api/show-error';
import { useLoad } from '../../../api/use-load';
import { Loaded } from '../../../kit';
import { COMMON } from '../../../locales/common';
import { useText } from '../../../locales/locale';
import type { Choices } from './OriginalChoice';
import { PageDesk } from './PageDesk';
import { PAGE_TEXTS as TEXTS } from './texts';
import './pages.css';

const MAX_PAGES = fields.Exhibit.pages.maxItems;

interface Props {
  exhibit: Exhibit;
  videos?: ExhibitVideo[];
  /** Every change goes straight to the form, and so into its draft. */
  onChange: (choices: Choices) => void;
  onClose: () => void;
}

/** Chooses an exhibit's pages and marks them. */
export function PagesDialog({ onClose, ...props }: Props) {
  const t = useText();
  const { name, pages } = props.exhibit;
  const query = useLoad('listExhibitPages', { id: subjectIdOf(props.exhibit) });
  const [isRangeWrong, setRangeWrong] = useState(false);
  function close() {
    if (isRangeWrong) toast('warning', t(TEXTS.mendRange));
    else if (pages?.length === 0) toast('warning', t(TEXTS.needsOne));
    else if (pages && pages.length > MAX_PAGES) toast('warning', t(TEXTS.tooManyPages, { limit: MAX_PAGES }));
    else onClose();
  }
  const done = (
    <Button type="primary" onClick={close}>
      {t(COMMON.done)}
    </Button>
  );
  return (
    <Modal
      open
      className="pages-dialog"
      width={1120}
      title={t(TEXTS.title, { name })}
      maskClosable={false}
      footer={done}
      onCancel={close}
    >
      <Loaded query={query}>
        {({ list }) => <PageDesk {...props} listed={list} onWrongRange={setRangeWrong} />}
      </Loaded>
    </Modal>
  );
}
