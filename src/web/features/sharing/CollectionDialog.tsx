import { Button, Modal } from 'antd';
import { useState } from 'react';
import type { Selection, Share } from '#generated/types';
import { useLoad } from '../../api/use-load';
import { inputFields, Loaded, Notice, OperationForm, refreshData } from '../../kit';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { CollectionReview } from './CollectionReview';
import { MAX_SHARED, SHARE_OPTIONS } from './options';
import { ShareLink } from './ShareList';
import { COLLECTION_TEXTS as TEXTS, SHARE_TEXTS } from './texts';

const FIELDS = inputFields('createCollectionShare', [
  { name: 'title', label: TEXTS.title, help: TEXTS.titleHelp },
  ...SHARE_OPTIONS,
]);

interface Props {
  selection: Selection;
  /** The case on whose page the share is listed. */
  caseId?: string;
  onClose: () => void;
}

function NewCollection({
  selection,
  caseId,
  onDone,
}: Omit<Props, 'onClose'> & { onDone: (share: Share) => void }) {
  const { id, total } = selection;
  const fits = total <= MAX_SHARED;
  const query = useLoad('getSelectionContents', fits ? { id } : undefined);
  if (!fits) return <Notice type="warning" text={TEXTS.tooMany} values={{ limit: MAX_SHARED, total }} />;
  return (
    <Loaded query={query}>
      {(contents) => (
        <CollectionReview contents={contents}>
          {(attestationIds) => (
            <OperationForm
              operation="createCollectionShare"
              fields={FIELDS}
              fixed={{ attestationIds, caseId }}
              submit={SHARE_TEXTS.create}
              marksOptional
              onDone={onDone}
            />
          )}
        </CollectionReview>
      )}
    </Loaded>
  );
}

/** Shares a selection by one link, with one code. */
export function CollectionDialog({ onClose, ...shared }: Props) {
  const t = useText();
  const [share, setShare] = useState<Share>();
  function close() {
    onClose();
    if (share) void refreshData();
  }
  const title = t(share ? TEXTS.made : TEXTS.create);
  return (
    <Modal open title={title} width={680} footer={null} maskClosable={false} onCancel={close}>
      {share ? (
        <div className="stack tight">
          <p>{t(SHARE_TEXTS.count, { count: share.count })}</p>
          <ShareLink share={share} />
          <p className="muted">{t(TEXTS.findAgain)}</p>
          <Button type="primary" autoFocus onClick={close}>
            {t(COMMON.done)}
          </Button>
        </div>
      ) : (
        <NewCollection {...shared} onDone={setShare} />
      )}
    </Modal>
  );
}
