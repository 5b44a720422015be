import { DeleteOutlined, EditOutlined } from '@ant-design/icons';
import type { Text } from '#rules/text';
import { COMMON } from '../locales/common';
import type { Action, RowOperation } from './action';

/** Leads to `edit/:id` under the list's path. */
export const editAction = (folder: string): Action<{ id: string }> => ({
  label: COMMON.edit,
  icon: <EditOutlined />,
  prominent: true,
  to: ({ id }) => `${folder}/edit/${id}`,
});

/** Asks, deletes, and returns to the list. */
export const deleteAction = (
  folder: string,
  operation: RowOperation,
  question: Text,
): Action<{ id: string }> => ({
  label: COMMON.delete,
  icon: <DeleteOutlined />,
  operation,
  question,
  done: COMMON.deleted,
  next: () => folder,
});
