import { useCustomMutation } from '@refinedev/core';
import { App, Button } from 'antd';
import { useNavigate } from 'react-router';
import type { OperationId } from '#rules/contract';
import { call } from '../api/client';
import { queryClient } from '../api/session';
import { showError, toast } from '../api/show-error';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import type { OperationMeta } from '../providers/data';
import { inputOf, type Action } from './action';
import type { AnyRow } from './field';
import { KIT_TEXTS } from './texts';

const UNDO_SECONDS = 8;

type Change = Extract<Action<AnyRow>, { operation: unknown }>;

/** A change to one row can show in any list, so everything on the page is loaded again. */
export const refreshData = () => queryClient.invalidateQueries({ queryKey: ['data'] });

/**
 * A row's place in the cache, which its show and edit pages share. Refine's own key holds the address's
 * query, so that a tab or a filter would unmount the page, and empty a form.
 */
export const rowKey = (operation?: OperationId, id?: string) => ['data', 'row', operation, id];

/** Returns the function that carries out an action on a row. */
export function useActions() {
  const t = useText();
  const navigate = useNavigate();
  const { modal, message } = App.useApp();
  const { mutateAsync } = useCustomMutation();

  function offerUndo({ done = COMMON.done, undo }: Change, id: string) {
    if (!undo) return;
    // Called directly, because the row and this component may be unmounted by now.
    const revert = async () => {
      message.destroy(id);
      await call(undo, { id });
      toast('success', t(KIT_TEXTS.undone));
      await refreshData();
    };
    const button = (
      <Button type="link" size="small" onClick={() => void revert().catch(showError)}>
        {t(KIT_TEXTS.undo)}
      </Button>
    );
    message.success({
      key: id,
      duration: UNDO_SECONDS,
      content: (
        <>
          {t(done)} {button}
        </>
      ),
    });
  }

  async function change(action: Change, row: AnyRow) {
    const id = String(row.id);
    await mutateAsync({
      url: action.operation,
      method: 'post',
      values: inputOf(action, row),
      meta: { operation: action.operation } satisfies OperationMeta,
      successNotification: action.undo ? false : { type: 'success', message: t(action.done ?? COMMON.done) },
    }).then(async ({ data }) => {
      offerUndo(action, id);
      if (action.next && data.id !== id) await navigate(action.next({ id: String(data.id) }));
    }, showError);
    await refreshData();
  }

  return async (action: Exclude<Action<AnyRow>, { dialog: unknown }>, row: AnyRow): Promise<void> => {
    if ('to' in action) return navigate(action.to(row));
    if ('run' in action) return action.run(row).then(refreshData, showError);
    const { question: Question, label } = action;
    const isWanted =
      !Question ||
      (await modal.confirm({
        title: t(label),
        content: 'zh' in Question ? t(Question) : <Question />,
        okText: t(label),
        okButtonProps: { danger: true },
        cancelText: t(COMMON.cancel),
        autoFocusButton: 'cancel',
      }));
    if (isWanted) await change(action, row);
  };
}
