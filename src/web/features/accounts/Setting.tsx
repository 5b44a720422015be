import type { ReactNode } from 'react';
import { Actions, type Action, type AnyRow } from '../../kit';
import './settings.css';

interface Props {
  title: string;
  children: ReactNode;
  actions?: (Action<AnyRow> | false | undefined)[];
}

/** One row of a settings page: its title, its current value and its actions. */
export function Setting({ title, children, actions = [] }: Props) {
  const offered = actions.flatMap((action) => (action ? { ...action, prominent: true } : []));
  return (
    <div className="setting" role="group" aria-label={title}>
      <div>
        <b>{title}</b>
        <p className="muted">{children}</p>
      </div>
      <div className="row">
        <Actions quiet actions={offered} row={{}} />
      </div>
    </div>
  );
}
