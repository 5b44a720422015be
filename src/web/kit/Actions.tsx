import { MoreOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import { useState, type ComponentType } from 'react';
import { useText } from '../locales/locale';
import { inputOf } from './action';
import { ActionDialog } from './ActionDialog';
import type { AnyRow } from './field';
import type { Action, GuardProps } from './action';
import { KIT_TEXTS } from './texts';
import { useActions } from './use-actions';

interface Props {
  actions: readonly Action<AnyRow>[];
  row: AnyRow;
  /** For a table, where actions go in the menu. */
  compact?: boolean;
  /** No button is the primary one. */
  quiet?: boolean;
}

const isDestructive = (action: Action<AnyRow>) =>
  'question' in action || ('dialog' in action && action.dialog.isDangerous);

export function Actions({ guard: Guard, ...props }: Props & { guard?: ComponentType<GuardProps<AnyRow>> }) {
  if (!Guard) return <Buttons {...props} />;
  return (
    <Guard row={props.row}>
      {(mayChange) => (
        <Buttons {...props} actions={props.actions.filter(({ onlyReads }) => mayChange || onlyReads)} />
      )}
    </Guard>
  );
}

function Buttons({ actions, row, compact, quiet }: Props) {
  const t = useText();
  const perform = useActions();
  const [running, setRunning] = useState<Action<AnyRow>>();
  const open = actions.filter(({ when }) => when?.(row) ?? true);
  const buttons = open.filter(({ prominent, inRow }) => (compact ? inRow : prominent));
  const inMenu = open.filter((action) => !buttons.includes(action));

  function start(action: Action<AnyRow>) {
    if (action === running) return;
    setRunning(action);
    if (!('dialog' in action)) void perform(action, row).finally(() => setRunning(undefined));
  }

  const items = inMenu.map((action) => ({
    key: action.label.en,
    icon: action.icon,
    label: t(action.label),
    danger: isDestructive(action),
    onClick: () => start(action),
  }));
  return (
    <>
      {buttons.map((action, position) => (
        <Button
          key={action.label.en}
          type={compact ? 'text' : position === 0 && !quiet ? 'primary' : 'default'}
          {...(compact && { title: t(action.label), 'aria-label': t(action.label) })}
          danger={quiet && isDestructive(action)}
          icon={action.icon}
          loading={running === action && !('dialog' in action)}
          onClick={() => start(action)}
        >
          {compact ? null : t(action.label)}
        </Button>
      ))}
      {running && 'dialog' in running && (
        <ActionDialog
          label={running.label}
          dialog={running.dialog}
          row={row}
          input={inputOf(running, row)}
          onClose={() => setRunning(undefined)}
        />
      )}
      {items.length > 0 && (
        <Dropdown menu={{ items }} trigger={['click']} autoFocus>
          <Button
            type={compact ? 'text' : 'default'}
            icon={<MoreOutlined />}
            aria-label={t(KIT_TEXTS.more)}
          />
        </Dropdown>
      )}
    </>
  );
}
