import { ShareAltOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState } from 'react';
import type { Selection } from '#generated/types';
import { call } from '../../api/client';
import { showError } from '../../api/show-error';
import { useLoad } from '../../api/use-load';
import { Loaded, NothingHere, useSingleFlight } from '../../kit';
import { useText } from '../../locales/locale';
import { useCase } from '../case-choice';
import { CollectionDialog } from './CollectionDialog';
import { ShareList } from './ShareList';
import { COLLECTION_TEXTS as TEXTS } from './texts';
import './case-shares.css';

/** The body of a case's shares tab. */
export function CaseShares({ caseId }: { caseId: string }) {
  const t = useText();
  const [selection, setSelection] = useState<Selection>();
  const { isBusy, run } = useSingleFlight();
  const mayShare = useCase(caseId).data?.access === 'write';
  const selectCase = () => call('createSelection', { filter: { caseId } }).then(setSelection, showError);
  return (
    <div className="stack">
      <div className="row apart">
        <p className="muted">{t(TEXTS.caseAbout)}</p>
        {mayShare && (
          <Button icon={<ShareAltOutlined />} loading={isBusy} onClick={() => run(selectCase)}>
            {t(TEXTS.shareCase)}
          </Button>
        )}
      </div>
      <Loaded query={useLoad('listCaseShares', { id: caseId })}>
        {({ list }) =>
          list.length === 0 ? (
            <NothingHere text={TEXTS.noneYet} />
          ) : (
            <div className="case-shares">
              <ShareList shares={list} />
            </div>
          )
        }
      </Loaded>
      {selection && <CollectionDialog {...{ selection, caseId }} onClose={() => setSelection(undefined)} />}
    </div>
  );
}
