import { useMutation } from '@tanstack/react-query';
import { Button, Card, Form } from 'antd';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { CaptureType, Import } from '#generated/types';
import { truncate } from '#rules/format';
import { linkTo, PAGES } from '#rules/pages';
import { isChosenByDefault } from '#rules/row-texts';
import { call } from '../../../api/client';
import { showError } from '../../../api/show-error';
import { FormFields, inputFields, showAtFields, valuesToInput } from '../../../kit';
import { useText } from '../../../locales/locale';
import { CASE } from '../../case-choice';
import { PriceNotice } from '../../money';
import { SealingNotice } from '../notices';
import { CAPTURE_OPTIONS, NOTES, ON_BEHALF_OF } from '../shared-fields';
import { ImportCases } from './ImportCases';
import { ImportPreview } from './ImportPreview';
import { TEXTS } from './texts';

const OPTIONS = inputFields('submitBatch', [
  { name: 'name', label: TEXTS.batchName },
  { ...CASE, help: TEXTS.caseHelp },
  { name: 'type', help: TEXTS.typeByLink },
  NOTES[0],
  ON_BEHALF_OF,
  ...CAPTURE_OPTIONS,
]);
const ROW_CASES = inputFields('submitBatch', [
  { name: 'usesRowCases', label: TEXTS.usesRowCases, initial: true },
]);
const FIELDS = [...ROW_CASES, ...OPTIONS];

interface Props {
  read: Import;
  name: string;
  type?: CaptureType;
  onDiscard: () => void;
}

export function BatchForm({ read, name, type, onDiscard }: Props) {
  const t = useText();
  const navigate = useNavigate();
  const [form] = Form.useForm<Record<string, unknown>>();
  const [chosen, setChosen] = useState(() =>
    read.rows.flatMap((row, index) => (isChosenByDefault(row) ? index : [])),
  );

  const chosenType = Form.useWatch<CaptureType | undefined>('type', form);
  const usesRowCases = Form.useWatch<boolean | undefined>('usesRowCases', form);

  const submit = useMutation({
    async mutationFn(values: Record<string, unknown>) {
      const kept = new Set(chosen);
      const omit = [...read.rows.keys()].filter((index) => !kept.has(index));
      const input = { ...valuesToInput(FIELDS, values, false), importId: read.id, omit };
      await navigate(linkTo(PAGES.batch, await call('submitBatch', input)), { replace: true });
    },
    onError: (error) => void (showAtFields(form, FIELDS, error) || showError(error)),
  });

  return (
    <>
      <Card
        title={name}
        extra={<Button onClick={onDiscard}>{t(TEXTS.another)}</Button>}
        classNames={{ body: 'stack' }}
      >
        <ImportPreview read={read} chosen={chosen} onChoose={setChosen} />
      </Card>
      <Card title={t(TEXTS.options)}>
        <Form
          form={form}
          layout="vertical"
          initialValues={{ name: truncate(name, 200), type }}
          onFinish={submit.mutate}
        >
          {read.cases.length > 0 && (
            <>
              <FormFields fields={ROW_CASES} />
              {usesRowCases && <ImportCases cases={read.cases} />}
            </>
          )}
          <div className="two-columns">
            <FormFields fields={OPTIONS} />
          </div>
          <div className="stack">
            <PriceNotice wanted={chosen.map((index) => chosenType ?? read.rows[index]?.type ?? 'web')} />
            <SealingNotice />
            <div>
              <Button
                type="primary"
                htmlType="submit"
                disabled={chosen.length === 0}
                loading={submit.isPending}
              >
                {t(TEXTS.start, { count: chosen.length })}
              </Button>
            </div>
          </div>
        </Form>
      </Card>
    </>
  );
}
