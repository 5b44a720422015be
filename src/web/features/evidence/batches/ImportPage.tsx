import { useState } from 'react';
import type { CaptureType, Import } from '#generated/types';
import { PAGES } from '#rules/pages';
import { Page, useGoBack } from '../../../kit';
import { useText } from '../../../locales/locale';
import { BrowserNotice } from '../notices';
import { TEXTS as EVIDENCE_TEXTS } from '../texts';
import { BatchForm } from './BatchForm';
import { ImportSource } from './ImportSource';
import { TEXTS } from './texts';

export function ImportPage({ type }: { type?: CaptureType }) {
  const t = useText();
  const goBack = useGoBack(PAGES.batches);
  const [draft, setDraft] = useState<{ read: Import; name: string }>();
  return (
    <Page narrow={!draft} title={t(EVIDENCE_TEXTS.import)} description={t(TEXTS.importAbout)} onBack={goBack}>
      <BrowserNotice />
      {/* Hidden and not removed, so that pasted text is still there to correct. */}
      <div hidden={draft !== undefined}>
        <ImportSource onRead={(read, name) => setDraft({ read, name })} />
      </div>
      {draft && <BatchForm {...draft} type={type} onDiscard={() => setDraft(undefined)} />}
    </Page>
  );
}
