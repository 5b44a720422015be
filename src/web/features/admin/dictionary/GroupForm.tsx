import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Form, Input } from 'antd';
import type { DictionaryEntry, DictionaryGroup, EntryChange } from '#generated/types';
import { fill, type Text } from '#rules/text';
import { call } from '../../../api/client';
import { showError, toast } from '../../../api/show-error';
import { upload } from '../../../api/upload';
import {
  Actions,
  dialog,
  FormFields,
  PictureInput,
  refreshData,
  showAtFields,
  type Action,
  type AnyRow,
  type Field,
} from '../../../kit';
import { COMMON } from '../../../locales/common';
import { useText, type Translate } from '../../../locales/locale';
import { loadPlatform } from '../../../providers/platform';
import { DICTIONARY_TEXTS as TEXTS, WHEN_OFF } from './texts';

/** Pages that are open show the new dictionary at once. */
const showChanges = () => Promise.all([loadPlatform(), refreshData()]);

async function save(entries: EntryChange[]) {
  await call('setDictionaryEntries', { entries });
  await showChanges();
}

function inputOf({ key, kind, isSecret, isSet, group }: DictionaryEntry, t: Translate) {
  const placeholder = isSecret && isSet ? t(TEXTS.kept) : undefined;
  if (kind === 'multiline')
    return (
      <Input.TextArea rows={group === 'agreements' ? 10 : 4} spellCheck={false} placeholder={placeholder} />
    );
  if (isSecret) return <Input.Password autoComplete="new-password" placeholder={placeholder} />;
  if (kind !== 'picture') return undefined;
  async function send(file: File) {
    const { value = '' } = await upload('uploadBrandingFile', { key }, file);
    await showChanges();
    return value;
  }
  return (
    <PictureInput
      isAddress
      accept="image/png,image/jpeg,image/webp,image/svg+xml"
      send={send}
      discard={() => save([{ key, value: '' }])}
    />
  );
}

const clearAction = (label: Text, description: Text, entries: DictionaryEntry[]): Action<AnyRow> => ({
  label,
  prominent: true,
  input: () => ({ entries: entries.map(({ key }) => ({ key, value: '' })) }),
  dialog: dialog('setDictionaryEntries', {
    description,
    isDangerous: true,
    done: COMMON.saved,
    onDone: loadPlatform,
  }),
});

/** The fields come from the server's own list of entries, so a new entry needs no change here. */
export function GroupForm({ group, entries }: { group: DictionaryGroup; entries: DictionaryEntry[] }) {
  const t = useText();
  const [form] = Form.useForm<Record<string, string | boolean | undefined>>();
  const formFields = entries.map((entry): Field => {
    const { key: name, kind, label, help } = entry;
    return { name, label, help, input: inputOf(entry, t), data: { kind, label: name, required: false } };
  });
  const saved = Object.fromEntries(
    entries.map(({ key, kind, value = '' }) => [key, kind === 'boolean' ? value === 'true' : value]),
  );

  const { mutate, isPending } = useMutation({
    async mutationFn(values: Record<string, string | boolean | undefined>) {
      // A picture is saved as it is chosen. A secret's field starts empty, so an untouched one is not sent.
      const changed = entries.filter(({ key, kind }) => kind !== 'picture' && values[key] !== saved[key]);
      if (changed.length > 0)
        await save(changed.map(({ key }) => ({ key, value: String(values[key] ?? '') })));
      toast('success', t(COMMON.saved));
    },
    onError: (error) => showAtFields(form, formFields, error) || showError(error),
  });

  const needed = entries.filter(({ isNeeded }) => isNeeded);
  const missing = needed.filter(({ isSet }) => !isSet).map(({ label }) => t(label));
  const turnOff = clearAction(
    TEXTS.turnOff,
    fill(TEXTS.turnOffAbout, WHEN_OFF[group] ?? { zh: '', en: '' }),
    entries,
  );
  // An empty field keeps a secret, so one that the provider can do without has a button.
  const actions = [
    ...entries
      .filter(({ isSecret, isSet, isNeeded }) => isSecret && isSet && !isNeeded)
      .map((entry) => clearAction(fill(TEXTS.clear, entry.label), TEXTS.clearAbout, [entry])),
    ...(missing.length < needed.length ? [turnOff] : []),
  ];

  return (
    <div className="dictionary-form stack">
      <Form form={form} layout="vertical" initialValues={saved} onFinish={(values) => mutate(values)}>
        {needed.length > 0 && (
          <Alert
            className="spaced"
            showIcon
            type={missing.length > 0 ? 'info' : 'success'}
            message={missing.length > 0 ? t(TEXTS.off, { missing: missing.join(', ') }) : t(TEXTS.on)}
          />
        )}
        <FormFields fields={formFields} />
        <div className="row">
          <Button type="primary" htmlType="submit" loading={isPending}>
            {t(COMMON.save)}
          </Button>
        </div>
      </Form>
      {actions.length > 0 && (
        <div className="row">
          <Actions quiet actions={actions} row={{}} />
        </div>
      )}
    </div>
  );
}
