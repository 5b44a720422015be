import { Card } from 'antd';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { enums } from '#generated/enums';
import { call } from '../../../api/client';
import { useText } from '../../../locales/locale';
import { CaseInput, takesEvidence, useCase } from '../../case-choice';
import { PriceNotice } from '../../money';
import { BrowserNotice, SealingNotice } from '../notices';
import { DropZone } from '../uploads/DropZone';
import { useUploads } from '../uploads/use-uploads';
import { showMade, type Destination } from './destination';
import { useRecentCases } from './Overview';
import { QuickCapture } from './QuickCapture';
import './workbench.css';

const TEXTS = {
  files: { zh: '保全文件', en: 'Preserve files' },
  fileIn: { zh: '归入案件（可选）', en: 'Put it in a case (optional)' },
};

function QuickFiles({ to }: { to: Destination }) {
  const t = useText();
  const navigate = useNavigate();
  // An upload goes on after the user has left the page, and must not pull them back.
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);
  const uploads = useUploads(async (fileId, isAlone) => {
    const input = { fileIds: [fileId], caseId: to.caseId };
    const { list } = await call('attestFiles', input, { idempotencyKey: fileId });
    // Each of several files shows its own progress, and needs no message.
    await (isAlone && isShown.current ? showMade(list, to, navigate) : showMade(list, {}));
  });
  return (
    <section className="stack tight">
      <h2>{t(TEXTS.files)}</h2>
      <DropZone uploads={uploads} />
    </section>
  );
}

/** It starts as the address says. That may be the list's filter, which can name a case that takes nothing. */
function useChosenCase() {
  const [wanted, choose] = useState(useSearchParams()[0].get('caseId') ?? undefined);
  const { data, isError } = useCase(wanted);
  const isRefused = isError || (data && !takesEvidence(data));
  return [isRefused ? undefined : wanted, choose] as const;
}

/** The paste box and the drop zone. `children` go below the paste box. */
export function QuickStart({ to, children }: { to: Destination; children?: ReactNode }) {
  return (
    <Card classNames={{ body: 'stack' }}>
      <BrowserNotice />
      <div className="quick-start">
        <QuickCapture to={to}>{children}</QuickCapture>
        <QuickFiles to={to} />
      </div>
      <PriceNotice listed={[...enums.CaptureType, 'file']} />
      <SealingNotice />
    </Card>
  );
}

/** On the workbench, someone who has cases may choose one. */
export function WorkbenchStart() {
  const t = useText();
  const id = useId();
  const [caseId, choose] = useChosenCase();
  const hasCases = useRecentCases().length > 0;
  return (
    <QuickStart to={{ caseId }}>
      {(hasCases || caseId) && (
        <div className="row quick-case">
          <label htmlFor={id}>{t(TEXTS.fileIn)}</label>
          <CaseInput id={id} value={caseId} onChange={choose} />
        </div>
      )}
    </QuickStart>
  );
}
