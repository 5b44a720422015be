import { Button } from 'antd';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { BulkAction } from '#generated/types';
import { showError } from '../../api/show-error';
import { Actions, useSingleFlight, type BulkProps } from '../../kit';
import { useText } from '../../locales/locale';
import { mayCall, useAccount } from '../../providers/auth';
import { usePlatform } from '../../providers/platform';
import { useCase } from '../case-choice';
import { CollectionDialog } from '../sharing';
import { ACTIONS, type Bar, type Step } from './actions';
import { BulkProgress, withStarted } from './BulkProgress';
import { BundleDialog } from './BundleDialog';
import { ChangeDialog } from './ChangeDialog';
import { TEXTS } from './texts';
import { useChosen } from './use-chosen';
import './selections.css';

function Toolbar({ list, caseId, open }: { list: BulkProps } & Pick<Bar, 'caseId' | 'open'>) {
  const t = useText();
  const account = useAccount();
  const { service } = usePlatform();
  const { all, selectAll, select } = useChosen(list);
  const { isBusy, run } = useSingleFlight();
  const { ids, total, totalIsLowerBound, onSelect } = list;
  const bar: Bar = {
    ...{ select, open, caseId },
    navigate: useNavigate(),
    mayChange: useCase(caseId).data?.access !== 'read',
    mayBundle: mayCall(account, 'createBundle'),
    mayNotarize: Boolean(service.NotarizationService) && mayCall(account, 'createJudicialOrder'),
  };
  return (
    <div className="bulk-bar row apart" role="group" aria-label={t(TEXTS.bar)}>
      <div className="row">
        <b role="status">{t(all ? TEXTS.allSelected : TEXTS.ticked, { count: all?.total ?? ids.length })}</b>
        {selectAll && !all && total > ids.length && (
          <Button
            type="link"
            size="small"
            loading={isBusy}
            onClick={() => run(() => selectAll().catch(showError))}
          >
            {t(totalIsLowerBound ? TEXTS.selectAtLeast : TEXTS.selectAll, { total })}
          </Button>
        )}
        <Button type="link" size="small" onClick={() => onSelect([])}>
          {t(TEXTS.clear)}
        </Button>
      </div>
      <div className="row">
        <Actions quiet actions={ACTIONS} row={bar} />
      </div>
    </div>
  );
}

/** What can be done with the selected rows of an evidence list, and how far it has come. */
export function BulkBar(list: BulkProps) {
  const { caseId, deleted } = list.filter as { caseId?: string; deleted?: boolean };
  const [step, setStep] = useState<Step>();
  const [started, setStarted] = useState<BulkAction[]>([]);
  if (deleted) return null;

  function follow(action: BulkAction) {
    setStarted((actions) => withStarted(actions, action));
    list.onSelect([]);
  }
  function dialogFor({ kind, selection }: Step) {
    const props = { selection, caseId, onClose: () => setStep(undefined) };
    if (kind === 'share') return <CollectionDialog {...props} />;
    if (kind === 'bundle') return <BundleDialog {...props} />;
    return <ChangeDialog {...props} verb={kind} onStarted={follow} />;
  }
  return (
    <>
      <BulkProgress started={started} />
      {list.ids.length > 0 && <Toolbar list={list} caseId={caseId} open={setStep} />}
      {step && dialogFor(step)}
    </>
  );
}
