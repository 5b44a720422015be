import { Checkbox } from 'antd';
import { useState } from 'react';
import type { Guide } from '#generated/types';
import { checklistOf } from '#rules/guided';
import { call } from '../../api/client';
import { showError } from '../../api/show-error';
import { useText } from '../../locales/locale';
import { refreshGuide } from './use-guide';

/** The server keeps the ticks, so they outlast a reload and reach an upload from the console. */
export function Checklist({ token, guide }: { token: string; guide: Guide }) {
  const t = useText();
  const [unsaved, setUnsaved] = useState<string[]>();
  async function save(ticked: string[]) {
    setUnsaved(ticked);
    await call('tickGuideSteps', { token, ticked }, { background: true }).then(refreshGuide, showError);
    setUnsaved((latest) => (latest === ticked ? undefined : latest));
  }
  return (
    <Checkbox.Group
      className="guided-steps"
      options={checklistOf(guide.scene).map((step) => ({ value: step.key, label: t(step) }))}
      value={unsaved ?? guide.ticked}
      onChange={(ticked) => void save(ticked)}
    />
  );
}
