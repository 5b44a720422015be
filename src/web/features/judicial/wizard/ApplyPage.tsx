import { useMutation } from '@tanstack/react-query';
import { Button, Card, Form, Select } from 'antd';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import * as fields from '#generated/fields';
import type { Application, JudicialService, MatterTemplate } from '#generated/types';
import { formatYuan } from '#rules/money';
import { JUDICIAL_PAGES, linkTo, withQuery } from '#rules/pages';
import { fill } from '#rules/text';
import { call } from '../../../api/client';
import { showError } from '../../../api/show-error';
import { useLoad } from '../../../api/use-load';
import {
  DocumentsInput,
  FormFields,
  inputFields,
  Loaded,
  refreshData,
  showAtFields,
  valuesToInput,
  type AnyRow,
  type Field,
} from '../../../kit';
import { useText } from '../../../locales/locale';
import { useAccount } from '../../../providers/auth';
import { AddressInput } from '../../addresses';
import { idsOf } from '../EvidencePicker';
import { useTerms } from '../Terms';
import { PICKER_TEXTS, TEXTS } from '../texts';
import { AGENT, Applicant, useApplicant } from './Applicant';
import { draftFor, useDraft } from './draft';
import { WIZARD_TEXTS } from './texts';
import { EditingOrderNotice, useUnsignedOrder, WizardPage } from './WizardPage';

const goodsFields = (isOperator: boolean) =>
  inputFields('createJudicialOrder', [
    { name: 'goods', required: true },
    { name: 'shop', required: true },
    { name: 'budget', required: true, help: isOperator ? undefined : WIZARD_TEXTS.budgetHelp },
  ]);
const BASICS = inputFields('createJudicialOrder', [
  { name: 'purpose', help: WIZARD_TEXTS.purposeHelp },
  { name: 'phone', label: TEXTS.phone },
]);
const materialsField = (isOperator: boolean) =>
  inputFields('createJudicialOrder', [
    {
      name: 'materials',
      input: <DocumentsInput />,
      help: isOperator ? WIZARD_TEXTS.operatorPapers : undefined,
    },
  ]);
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

/** One client's power of attorney and materials must not go with another's application. */
const OF_ONE_CASE = { inOwnName: undefined, attorneyId: undefined, materials: undefined };

function ApplicationForm({ service, templates }: { service: JudicialService; templates: MatterTemplate[] }) {
  const t = useText();
  const navigate = useNavigate();
  const [form] = Form.useForm<AnyRow>();
  const [search, setSearch] = useSearchParams();
  const caseId = search.get('caseId') ?? undefined;
  const { draft: stored, merge, clear } = useDraft(service);
  const draft = draftFor(stored, caseId);
  const { order, isLoading } = useUnsignedOrder(draft);
  const { postage = 0 } = useTerms(service).terms ?? {};
  const isOperator = useAccount()?.role === 'operator';

  const saved: AnyRow = {
    delivery: 'electronic',
    ...draft.values,
  };
  const applicant = useApplicant(caseId, saved.inOwnName === true);
  const start = withQuery(JUDICIAL_PAGES[service].start, { caseId });
  const template = templates.find(({ id }) => id === saved.templateId) ?? templates[0];
  const questions = template ? questionFields(template) : [];
  const first = [
    ...inputFields('createJudicialOrder', [
      {
        name: 'templateId',
        input: <Select options={templates} fieldNames={{ value: 'id', label: 'name' }} />,
      },
    ]),
    ...(service === 'purchase' ? goodsFields(isOperator) : []),
    ...BASICS,
  ];
  const agent = applicant.isForClient || saved.byAgent ? AGENT : [];
  const last = [
    ...materialsField(isOperator),
    ...inputFields('createJudicialOrder', [
      {
        name: 'delivery',
        help:
          postage > 0 && !isOperator ? fill(WIZARD_TEXTS.postage, { price: formatYuan(postage) }) : undefined,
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
        caseId,
        clientId: applicant.isForClient ? applicant.clientId : undefined,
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
    onSuccess: (made) =>
      made.status === 'unsigned' ? merge({ orderId: made.id, caseId: made.caseId }) : clear(),
    onError: (error) => showAtFields(form, all, error) || showError(error),
  });

  function changeCase(chosen: string | undefined) {
    form.setFieldsValue(OF_ONE_CASE);
    merge({ ...draft, caseId: chosen, values: { ...saved, ...OF_ONE_CASE } });
    setSearch(chosen ? { caseId: chosen } : {}, { replace: true });
  }

  function startAnew() {
    clear();
    void navigate(caseId && service !== 'purchase' ? start : JUDICIAL_PAGES[service].list);
  }

  // A finished draft is cleared while the next page is still loading.
  if (service !== 'purchase' && !draft.evidence?.length && !isPending && !isSuccess)
    return <Navigate to={start} replace />;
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
            merge({ ...draft, values: { ...saved, ...changed, agentIdcard: undefined } })
          }
          onFinish={(values) => isPending || mutate(values)}
        >
          {draft.evidence && (
            <p className="spaced">{t(PICKER_TEXTS.chosen, { count: draft.evidence.length })}</p>
          )}
          <Applicant {...applicant} onCase={changeCase} />
          <FormFields key={caseId} fields={agent} />
          <FormFields fields={[...first, ...questions, ...last]} />
          <div className="row">
            <Button
              type="primary"
              htmlType="submit"
              loading={isPending || isLoading}
              disabled={!applicant.isReady}
            >
              {t(WIZARD_TEXTS.next)}
            </Button>
            {service !== 'purchase' && (
              <Button onClick={() => void navigate(start)}>{t(WIZARD_TEXTS.previous)}</Button>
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
