import { useForm } from '@refinedev/antd';
import { Button, Card, Form, Skeleton } from 'antd';
import { useRef, useState } from 'react';
import { useBeforeUnload, useBlocker, useNavigate } from 'react-router';
import { call } from '../api/client';
import type { RequestError } from '../api/request-error';
import { showError } from '../api/show-error';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import type { AnyRow, Field } from './field';
import { FormFields, showAtFields, valuesToInput } from './FormField';
import { LoadError } from './Loaded';
import { Notice } from './Notice';
import { Page, useGoBack } from './Page';
import type { FormPage, Resource } from './resource';
import { KIT_TEXTS } from './texts';
import { refreshData, rowKey } from './use-actions';
import { useEditMerge } from './use-edit-merge';
import { useFormDraft } from './use-form-draft';
import { useSingleFlight } from './use-single-flight';

/** Asks before the page is left while `isUnsaved` holds. */
function useLeaveGuard(isUnsaved: () => boolean) {
  const t = useText();
  useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && isUnsaved() && !confirm(t(KIT_TEXTS.unsaved)),
  );
  useBeforeUnload((event) => void (isUnsaved() && event.preventDefault()));
}

const withoutInitial = (field: Field): Field => ({ ...field, initial: undefined, fromAddress: false });

interface Props {
  resource: Resource;
  page: FormPage;
  id?: string;
}

export function ResourceForm(props: Props) {
  const [attempt, setAttempt] = useState(0);
  return <FormOnPage key={attempt} {...props} onRestart={() => setAttempt(attempt + 1)} />;
}

function FormOnPage({ resource, page, id, onRestart }: Props & { onRestart: () => void }) {
  const t = useText();
  const navigate = useNavigate();
  const goBack = useGoBack(resource.list.route);
  const { isBusy, run } = useSingleFlight();
  const { before: Before, after: After, result: Result, fields } = page;
  const isEdit = page === resource.edit;
  const loadWith = isEdit ? (page.loadWith ?? resource.show?.operation) : undefined;
  const merge = useEditMerge(fields);
  const draft = useFormDraft(page.keepsDraft);
  const restored = draft.read();
  const isUnsaved = useRef(false);
  useLeaveGuard(() => isUnsaved.current);

  const { form, formProps, onFinish, query, mutation } = useForm<AnyRow, RequestError, AnyRow>({
    resource: resource.name,
    action: isEdit ? 'edit' : 'create',
    id,
    redirect: false,
    invalidates: [],
    queryMeta: { operation: loadWith },
    queryOptions: { queryKey: rowKey(loadWith, id) },
    mutationMeta: { operation: page.operation },
    successNotification: isEdit && { type: 'success', message: t(COMMON.saved) },
  });

  async function goOn(result: unknown) {
    if (isEdit) goBack();
    else await navigate(page.next?.(result) ?? resource.list.route, { replace: true });
    await refreshData();
  }

  // A draft remembers the row that it began from, so that saving it undoes no later change by someone else.
  const opened = restored?.opened ?? query?.data?.data ?? {};

  function keep(values: AnyRow) {
    isUnsaved.current = !draft.write({ opened, values }) && (page.isLong ?? false);
  }

  function discard() {
    draft.clear();
    onRestart();
  }

  async function submit(typed: AnyRow) {
    const current: unknown = loadWith && (await call(loadWith, { id } as never));
    const values = isEdit ? merge(opened, typed, current as AnyRow) : typed;
    const input = { ...valuesToInput(fields, values, isEdit), ...page.fixed };
    const result = await onFinish(input);
    isUnsaved.current = false;
    draft.clear();
    if (!Result) await goOn(result?.data);
  }

  const fail = (error: unknown) => void (showAtFields(form, fields, error) || showError(error));
  const result = mutation.data?.data;
  const isReady = !isEdit || query?.data !== undefined;
  return (
    <Page narrow title={page.title} description={page.description} onBack={goBack}>
      {query?.isError && <LoadError query={query} />}
      {!isReady && !query?.isError && <Skeleton active />}
      {Result && result && (
        <Card>
          <Result result={result} onDone={() => void goOn(result)} />
        </Card>
      )}
      {draft.wasRestored && restored && (
        <Notice
          type="info"
          text={KIT_TEXTS.draftRestored}
          action={
            <Button size="small" onClick={discard}>
              {t(KIT_TEXTS.discardDraft)}
            </Button>
          }
        />
      )}
      {isReady && !(Result && result) && (
        <Card>
          <Form
            {...formProps}
            layout="vertical"
            scrollToFirstError={{ focus: true, block: 'center' }}
            initialValues={restored?.values ?? formProps.initialValues}
            onValuesChange={(_changed, values: AnyRow) => keep(values)}
            onFinish={(values) => run(() => submit(values).catch(fail))}
          >
            {Before && <Before />}
            <FormFields fields={restored ? fields.map(withoutInitial) : fields} />
            <div className="stack">
              {After && <After />}
              <div className="row">
                <Button type="primary" htmlType="submit" loading={isBusy}>
                  {t(page.submit ?? COMMON.save)}
                </Button>
                <Button onClick={goBack}>{t(COMMON.cancel)}</Button>
              </div>
            </div>
          </Form>
        </Card>
      )}
    </Page>
  );
}
