import { DeleteOutlined, EditOutlined } from '@ant-design/icons';
import { linkTo } from '#rules/pages';
import type { Text } from '#rules/text';
import { COMMON } from '../locales/common';
import type { Action, RowOperation } from './action';
import { KIT_TEXTS } from './texts';

export const editAction = (routes: { edit: `${string}/:id` }): Action<{ id: string }> => ({
  label: COMMON.edit,
  icon: <EditOutlined />,
  prominent: true,
  to: (row) => linkTo(routes.edit, row),
});

/** Asks, deletes, and returns to the list. */
export const deleteAction = (
  routes: { list: string },
  operation: RowOperation,
  question: Text = KIT_TEXTS.cannotUndo,
): Action<{ id: string }> => ({
  label: COMMON.delete,
  icon: <DeleteOutlined />,
  operation,
  question,
  done: COMMON.deleted,
  next: () => routes.list,
});
