import { Form, Radio, Select, type FormRule } from 'antd';
import { useState, type ComponentType } from 'react';
import type { MonitorType } from '#generated/types';
import { useLoad } from '../../api/use-load';
import { FormField, type Control, type Field } from '../../kit';
import { translate, useText } from '../../locales/locale';
import { MONITOR_TEXTS } from './texts';

export function EvidenceSelect({ type, id, value, onChange }: Control<string> & { type: MonitorType }) {
  const [q, search] = useState('');
  const { data, isPending } = useLoad('listWatchableEvidence', { type, q, pageSize: 50 });
  const chosen = useLoad(
    'getAttestation',
    value && data && !data.list.some((one) => one.id === value) ? { id: value } : undefined,
  ).data;
  const options = [...(chosen ? [chosen] : []), ...(data?.list ?? [])].map((one) => ({
    value: one.id,
    label: `${one.name} · ${one.no}`,
  }));
  return (
    <Select
      {...{ id, value, onChange, options }}
      showSearch
      filterOption={false}
      onSearch={search}
      loading={isPending}
    />
  );
}

/** A form item that offers several fields, of which one is filled in. */
export const oneOf = (fields: Field[]) =>
  function OneOf() {
    const t = useText();
    const asked = new URLSearchParams(location.search);
    const [chosen, choose] = useState((fields.find(({ name }) => asked.has(name)) ?? fields[0])?.name);
    const field = fields.find(({ name }) => name === chosen);
    return (
      <>
        <Form.Item label={t(MONITOR_TEXTS.subject)}>
          <Radio.Group
            optionType="button"
            value={chosen}
            onChange={({ target }) => choose(String(target.value))}
            options={fields.map(({ name, label }) => ({ value: name, label: t(label) }))}
          />
        </Form.Item>
        {field && <FormField key={chosen} field={{ ...field, required: true, fromAddress: true }} />}
      </>
    );
  };

/** A form item shown only for some types of monitor. When editing, the type is the monitor's; when creating, the form's. */
export const onlyFor = (
  types: MonitorType[],
  { needsSearch = false } = {},
): ComponentType<{ field: Field }> =>
  function OnlyFor({ field }) {
    const form = Form.useFormInstance();
    const type = Form.useWatch<MonitorType | undefined>('type', { form, preserve: true });
    const hasSearch = useLoad('getMonitoringOptions', needsSearch ? {} : undefined).data?.hasSearch;
    return (!type || types.includes(type)) && (!needsSearch || hasSearch) && <FormField field={field} />;
  };

export const SELECTORS: FormRule = {
  validateTrigger: [],
  validator(_rule, typed: string | string[] = []) {
    try {
      for (const selector of [typed].flat().filter((one) => one.trim()))
        document.createDocumentFragment().querySelector(selector);
      return Promise.resolve();
    } catch {
      return Promise.reject(new Error(translate(MONITOR_TEXTS.wrongSelector)));
    }
  },
};
