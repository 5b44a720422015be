import { AutoComplete, Form, Modal, type AutoCompleteProps } from 'antd';
import type { BulkAction, BulkVerb, NewBulkAction, Selection } from '#generated/types';
import type { Text } from '#rules/text';
import { call } from '../../api/client';
import { showError } from '../../api/show-error';
import { useLoad } from '../../api/use-load';
import { FormFields, inputFields, showAtFields, useSingleFlight, type Field } from '../../kit';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { usePlatform } from '../../providers/platform';
import { CaseInput } from '../case-choice';
import { TEXTS, VERB_TEXTS } from './texts';

function LabelInput(props: AutoCompleteProps) {
  const options = useLoad('listLabels', {}).data?.list.map(({ label }) => ({ value: label }));
  return <AutoComplete {...props} autoFocus filterOption placement="topLeft" options={options} />;
}

const CASE = inputFields('createBulkAction', [
  { name: 'caseId', required: true, input: <CaseInput autoFocus /> },
]);
const LABEL = inputFields('createBulkAction', [{ name: 'label', required: true, input: <LabelInput /> }]);

const FORMS: Record<BulkVerb, { about: Text; fields: Field[] }> = {
  file: { about: TEXTS.fileAbout, fields: CASE },
  label: { about: TEXTS.appliesTo, fields: LABEL },
  unlabel: { about: TEXTS.appliesTo, fields: LABEL },
  unfile: { about: TEXTS.unfileAbout, fields: [] },
  delete: { about: TEXTS.deleteAbout, fields: [] },
};

type Values = Pick<NewBulkAction, 'caseId' | 'label'>;

interface Props {
  verb: BulkVerb;
  selection: Selection;
  /** The case that the list shows. */
  caseId?: string;
  onStarted: (action: BulkAction) => void;
  onClose: () => void;
}

export function ChangeDialog({ verb, selection, caseId, onStarted, onClose }: Props) {
  const t = useText();
  const [form] = Form.useForm<Values>();
  const { undoDays } = usePlatform();
  const { isBusy, run } = useSingleFlight();
  const { about, fields } = FORMS[verb];
  const isDangerous = fields.length === 0;
  async function start(values: Values) {
    const input = { selectionId: selection.id, verb, ...(verb === 'unfile' ? { caseId } : values) };
    onStarted(await call('createBulkAction', input));
    onClose();
  }
  const fail = (error: unknown) => showAtFields(form, fields, error) || showError(error);
  return (
    <Modal
      open
      title={t(VERB_TEXTS[verb])}
      maskClosable={false}
      okText={t(VERB_TEXTS[verb])}
      cancelText={t(COMMON.cancel)}
      confirmLoading={isBusy}
      okButtonProps={{ danger: isDangerous, htmlType: 'submit', form: 'bulk' }}
      cancelButtonProps={{ autoFocus: isDangerous }}
      onCancel={onClose}
    >
      <Form
        form={form}
        name="bulk"
        layout="vertical"
        onFinish={(values) => run(() => start(values).catch(fail))}
      >
        <p className="spaced">{t(about, { count: selection.total, days: undoDays })}</p>
        <FormFields fields={fields} />
      </Form>
    </Modal>
  );
}
