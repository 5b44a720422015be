import { Form } from 'antd';
import { useEffect, useRef } from 'react';
import { FormField, type AnyRow, type Field } from '../../../kit';
import { useCase } from '../../case-choice';

/** A new bundle's case, which fills in the cover. What the user has typed there stays. */
export function CaseItem({ field }: { field: Field }) {
  const form = Form.useFormInstance<AnyRow>();
  const chosen = useCase(Form.useWatch<string | undefined>('caseId')).data;
  const filled = useRef<AnyRow>({});
  useEffect(() => {
    if (!chosen) return;
    const cover = { name: chosen.name, party: chosen.clientName, court: chosen.court, caseNo: chosen.caseNo };
    for (const [name, value] of Object.entries(cover)) {
      const current: unknown = form.getFieldValue(name);
      if (!current || current === filled.current[name]) form.setFieldValue(name, value);
    }
    filled.current = cover;
  }, [chosen, form]);
  return <FormField field={field} />;
}
