import { useForm } from '@refinedev/antd';
import { Button, Card, Form, Skeleton } from 'antd';
import { useRef } from 'react';
import { useBeforeUnload, useBlocker, useNavigate } from 'react-router';
import { call } from '../api/client';
import type { RequestError } from '../api/request-error';
import { showError } from '../api/show-error';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import type { AnyRow } from './field';
import { FormFields, showAtFields, valuesToInput } from './FormField';
import { LoadError } from './Loaded';
import { Page, useGoBack } from './Page';
import type { FormPage, Resource } from './resource';
import { KIT_TEXTS } from './texts';
import { refreshData, rowKey } from './use-actions';
import { useEditMerge } from './use-edit-merge';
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

export function ResourceForm({ resource, page, id }: { resource: Resource; page: FormPage; id?: string }) {
  const t = useText();
  const navigate = useNavigate();
  const goBack = useGoBack(resource.list.route);
  const { isBusy, run } = useSingleFlight();
  const { before: Before, after: After, result: Result, fields } = page;
  const isEdit = page === resource.edit;
  const loadWith = isEdit ? (page.loadWith ?? resource.show?.operation) : undefined;
  const merge = useEditMerge(fields);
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

  async function submit(typed: AnyRow) {
    const current: unknown = loadWith && (await call(loadWith, { id } as never));
    const values = isEdit ? merge(query?.data?.data ?? {}, typed, current as AnyRow) : typed;
    const input = { ...valuesToInput(fields, values, isEdit), ...page.fixed };
    const result = await onFinish(input);
    isUnsaved.current = false;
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
      {isReady && !(Result && result) && (
        <Card>
          <Form
            {...formProps}
            layout="vertical"
            scrollToFirstError={{ focus: true, block: 'center' }}
            onValuesChange={() => void (isUnsaved.current = page.isLong ?? false)}
            onFinish={(values) => run(() => submit(values).catch(fail))}
          >
            {Before && <Before />}
            <FormFields fields={fields} />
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
