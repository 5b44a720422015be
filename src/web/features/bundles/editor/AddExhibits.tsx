import { PlusOutlined } from '@ant-design/icons';
import { Button, Checkbox, Modal } from 'antd';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import type { IssuedDocument } from '#generated/types';
import { subjectIdOf } from '#rules/exhibits';
import { call } from '../../../api/client';
import { showError, toast } from '../../../api/show-error';
import { useLoad } from '../../../api/use-load';
import { Loaded, useSingleFlight } from '../../../kit';
import { COMMON } from '../../../locales/common';
import { useText } from '../../../locales/locale';
import { chosenOf, EvidencePicker, FromSelection, type Chosen } from '../../judicial';
import { type Row } from '../arrangement';
import { EDITOR_TEXTS as TEXTS } from './texts';
import { MAX_EXHIBITS, type Edits } from './use-arrangement';

interface Props {
  rows: Row[];
  caseId?: string;
  edits: Edits;
}

/** A court's list names the document, and not its file. */
const EXTENSION = /^([^/]+)\.(?:pdf|ofd|docx?|xlsx?|txt|eml|png|jpe?g|heic|tiff?|mp[34]|m4a|mov|wav|webm)$/i;

const rowOf = ({ id, name, caseIds, isFlawed, selectionId }: Chosen): Row => ({
  attestationId: id,
  name: EXTENSION.exec(name)?.[1] ?? name,
  proves: '',
  local: { caseIds, isFlawed, selectionId },
});

const rowOfDocument = ({ orderId, name }: IssuedDocument): Row => ({ orderId, name, proves: '' });

function ChooseDialog({ rows, caseId, edits, onClose }: Props & { onClose: () => void }) {
  const t = useText();
  const documents = useLoad('listIssuedDocuments', { caseId });
  const [chosen, setChosen] = useState<Chosen[]>(() =>
    rows.flatMap(({ attestationId: id, name, local }) => (id ? { ...local, id, name } : [])),
  );
  const [orderIds, setOrderIds] = useState(() => rows.flatMap(({ orderId }) => orderId ?? []));
  async function confirm() {
    const ids = [...chosen.map(({ id }) => id), ...orderIds];
    if (ids.length > MAX_EXHIBITS) return toast('warning', t(TEXTS.tooMany, { limit: MAX_EXHIBITS }));
    if (!(await edits.remove(rows.map(subjectIdOf).filter((id) => !ids.includes(id))))) return;
    const issued = documents.data?.list.filter(({ orderId }) => orderIds.includes(orderId)) ?? [];
    edits.add([...chosen.map(rowOf), ...issued.map(rowOfDocument)]);
    onClose();
  }
  return (
    <Modal
      open
      width={860}
      title={t(TEXTS.choose)}
      okText={t(TEXTS.confirm)}
      cancelText={t(COMMON.cancel)}
      maskClosable={false}
      onOk={() => void confirm()}
      onCancel={onClose}
    >
      <div className="stack">
        <EvidencePicker value={chosen} onChange={setChosen} onlyCaseId={caseId} isForBundle />
        <Loaded query={documents}>
          {({ list }) =>
            list.length > 0 && (
              <div className="stack tight">
                <b>{t(TEXTS.documents)}</b>
                {list.map(({ orderId, name }) => (
                  <Checkbox
                    key={orderId}
                    checked={orderIds.includes(orderId)}
                    onChange={({ target }) =>
                      setOrderIds(
                        target.checked ? [...orderIds, orderId] : orderIds.filter((id) => id !== orderId),
                      )
                    }
                  >
                    {name}
                  </Checkbox>
                ))}
              </div>
            )
          }
        </Loaded>
      </div>
    </Modal>
  );
}

function TakeAll({ rows, caseId, edits }: Props) {
  const t = useText();
  const { isBusy, run } = useSingleFlight();
  const input = { caseId, withDigests: true };
  const { total = 0, totalIsLowerBound } =
    useLoad('listEligibleEvidence', { ...input, pageSize: 1 }).data ?? {};
  async function takeAll() {
    const all = await call('listEligibleEvidence', { ...input, pageSize: MAX_EXHIBITS, sortType: 'ascend' });
    if (all.total > MAX_EXHIBITS) toast('warning', t(TEXTS.tooMany, { limit: MAX_EXHIBITS }));
    else edits.add(all.list.map(chosenOf).map(rowOf));
  }
  const present = rows.filter(
    ({ attestationId, local }) => attestationId && local?.caseIds?.includes(caseId ?? '') !== false,
  );
  if (total <= present.length && !totalIsLowerBound) return null;
  return (
    <Button
      type={rows.length === 0 ? 'primary' : 'default'}
      loading={isBusy}
      onClick={() => run(() => takeAll().catch(showError))}
    >
      {t(TEXTS.takeAll, { count: totalIsLowerBound ? `${total}+` : total })}
    </Button>
  );
}

/** The ways in: all of a case, the picker, or the selection or batch that the address names. */
export function AddExhibits(props: Props) {
  const { rows, caseId, edits } = props;
  const t = useText();
  const [search] = useSearchParams();
  const selectionId = search.get('selectionId');
  const [isChoosing, setChoosing] = useState(search.has('batchId') && rows.length === 0);
  return (
    <>
      {selectionId && (
        <FromSelection
          id={selectionId}
          withDigests
          taken={rows.filter(({ local }) => local?.selectionId === selectionId).length}
          onTake={(taken) => edits.add(taken.map((row) => rowOf({ ...chosenOf(row), selectionId })))}
        />
      )}
      <div className="row">
        {caseId && <TakeAll {...props} />}
        <Button icon={<PlusOutlined />} onClick={() => setChoosing(true)}>
          {t(TEXTS.choose)}
        </Button>
      </div>
      {isChoosing && <ChooseDialog {...props} onClose={() => setChoosing(false)} />}
    </>
  );
}
