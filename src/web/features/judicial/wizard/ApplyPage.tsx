import { useMutation } from '@tanstack/react-query';
import { Button, Card, Checkbox, Form, Select } from 'antd';
import { Navigate, useNavigate } from 'react-router';
import * as fields from '#generated/fields';
import type { Application, JudicialService, MatterTemplate } from '#generated/types';
import { formatYuan } from '#rules/money';
import { JUDICIAL_PAGES, linkTo } from '#rules/pages';
import { fill } from '#rules/text';
import { call } from '../../../api/client';
import { showError } from '../../../api/show-error';
import { useLoad } from '../../../api/use-load';
import {
  FormFields,
  inputFields,
  Loaded,
  PictureInput,
  refreshData,
  showAtFields,
  valuesToInput,
  type AnyRow,
  type Field,
} from '../../../kit';
import { useText } from '../../../locales/locale';
import { useAccount } from '../../../providers/auth';
import { AddressInput } from '../../addresses';
import { EvidencePicker, idsOf } from '../EvidencePicker';
import { MATERIAL_TYPES, MaterialsInput, sendMaterial } from '../MaterialsInput';
import { useTerms } from '../Terms';
import { PICKER_TEXTS, TEXTS } from '../texts';
import { useDraft } from './draft';
import { WIZARD_TEXTS } from './texts';
import { EditingOrderNotice, useUnsignedOrder, WizardPage } from './WizardPage';

export function ChoosePage({ service }: { service: JudicialService }) {
  const t = useText();
  const navigate = useNavigate();
  const { draft, merge, clear } = useDraft(service);
  return (
    <WizardPage service={service} step="choose">
      <EditingOrderNotice order={useUnsignedOrder(draft).order} onStartAnew={clear} />
      <Card classNames={{ body: 'stack' }}>
        <EvidencePicker value={draft.evidence} onChange={(evidence) => merge({ evidence })} />
        <div>
          <Button
            type="primary"
            disabled={!draft.evidence?.length}
            onClick={() => void navigate(JUDICIAL_PAGES[service].form)}
          >
            {t(WIZARD_TEXTS.next)}
          </Button>
        </div>
      </Card>
    </WizardPage>
  );
}

const GOODS = inputFields('createJudicialOrder', [
  { name: 'goods', required: true },
  { name: 'shop', required: true },
  { name: 'budget', required: true, help: WIZARD_TEXTS.budgetHelp },
]);
const BASICS = inputFields('createJudicialOrder', [
  { name: 'purpose', help: WIZARD_TEXTS.purposeHelp },
  { name: 'phone', label: TEXTS.phone },
]);
const AGENT = inputFields('createJudicialOrder', [
  { name: 'agentName', required: true },
  { name: 'agentIdcard', required: true, help: WIZARD_TEXTS.agentHelp },
  {
    name: 'attorneyId',
    required: true,
    input: <PictureInput isDocument accept={MATERIAL_TYPES} send={sendMaterial} />,
  },
]);
const MATERIALS = inputFields('createJudicialOrder', [{ name: 'materials', input: <MaterialsInput /> }]);
const ADDRESS = inputFields('createJudicialOrder', [
  { name: 'addressId', required: true, input: <AddressInput /> },
]);

/** Keyed by the question's text, so that a draft's answer never appears under a different question. */
const questionFields = ({ questions }: MatterTemplate): Field[] =>
  questions.map((question) => ({
    name: `question ${question}`,
    label: { zh: question, en: question },
    data: fields.Answer.answer,
  }));

function ApplicationForm({ service, templates }: { service: JudicialService; templates: MatterTemplate[] }) {
  const t = useText();
  const navigate = useNavigate();
  const [form] = Form.useForm<AnyRow>();
  const { draft, merge, clear } = useDraft(service);
  const { order, isLoading } = useUnsignedOrder(draft);
  const { postage = 0 } = useTerms(service).terms ?? {};
  const applicant = useAccount()?.holderName ?? '';
  const saved: AnyRow = { delivery: 'electronic', ...draft.values };
  const template = templates.find(({ id }) => id === saved.templateId) ?? templates[0];
  const questions = template ? questionFields(template) : [];
  const first = [
    ...inputFields('createJudicialOrder', [
      {
        name: 'templateId',
        input: <Select options={templates} fieldNames={{ value: 'id', label: 'name' }} />,
      },
    ]),
    ...(service === 'purchase' ? GOODS : []),
    ...BASICS,
  ];
  const agent = saved.byAgent ? AGENT : [];
  const last = [
    ...MATERIALS,
    ...inputFields('createJudicialOrder', [
      {
        name: 'delivery',
        help: postage > 0 ? fill(WIZARD_TEXTS.postage, { price: formatYuan(postage) }) : undefined,
      },
    ]),
    ...(saved.delivery === 'paper' ? ADDRESS : []),
  ];
  const all = [...first, ...agent, ...last];

  const { mutate, isPending, isSuccess } = useMutation({
    async mutationFn(values: AnyRow) {
      const answers = questions.map(({ name, label }) => ({
        question: label.zh,
        answer: String(values[name]),
      }));
      const input = {
        ...valuesToInput(all, values, false),
        service,
        answers,
        attestationIds: draft.evidence && idsOf(draft.evidence),
      } as Application;
      const made = await (order
        ? call('changeJudicialOrder', { ...input, id: order.id })
        : call('createJudicialOrder', input));
      await refreshData();
      await navigate(linkTo(JUDICIAL_PAGES[made.service].sign, { orderId: made.id }));
      return made;
    },
    onSuccess: ({ id, status }) => (status === 'unsigned' ? merge({ orderId: id }) : clear()),
    onError: (error) => showAtFields(form, all, error) || showError(error),
  });

  function startAnew() {
    clear();
    void navigate(JUDICIAL_PAGES[service].list);
  }

  // A finished draft is cleared while the next page is still loading.
  if (service !== 'purchase' && !draft.evidence?.length && !isPending && !isSuccess)
    return <Navigate to={JUDICIAL_PAGES[service].start} replace />;
  return (
    <>
      <EditingOrderNotice order={order} onStartAnew={startAnew} />
      <Card>
        <Form
          form={form}
          layout="vertical"
          scrollToFirstError={{ focus: true, block: 'center' }}
          initialValues={{ ...saved, templateId: template?.id }}
          onValuesChange={(changed: AnyRow) =>
            merge({ values: { ...draft.values, ...changed, agentIdcard: undefined } })
          }
          onFinish={(values) => isPending || mutate(values)}
        >
          <p className="spaced">
            {t(WIZARD_TEXTS.applicant, { name: applicant })}
            {draft.evidence && ` · ${t(PICKER_TEXTS.chosen, { count: draft.evidence.length })}`}
          </p>
          <FormFields fields={first} />
          <Form.Item name="byAgent" valuePropName="checked" extra={t(WIZARD_TEXTS.applicantHelp)}>
            <Checkbox>{t(WIZARD_TEXTS.byAgent)}</Checkbox>
          </Form.Item>
          <FormFields fields={[...agent, ...questions, ...last]} />
          <div className="row">
            <Button type="primary" htmlType="submit" loading={isPending || isLoading}>
              {t(WIZARD_TEXTS.next)}
            </Button>
            {service !== 'purchase' && (
              <Button onClick={() => void navigate(JUDICIAL_PAGES[service].start)}>
                {t(WIZARD_TEXTS.previous)}
              </Button>
            )}
          </div>
        </Form>
      </Card>
    </>
  );
}

export function ApplyPage({ service }: { service: JudicialService }) {
  return (
    <WizardPage service={service} step="apply">
      <Loaded query={useLoad('listOpenTemplates', { service })}>
        {({ list }) => <ApplicationForm service={service} templates={list} />}
      </Loaded>
    </WizardPage>
  );
}
