import { Button, Checkbox, Dropdown } from 'antd';
import { flushSync } from 'react-dom';
import { subjectIdOf } from '#rules/exhibits';
import { useText } from '../../../locales/locale';
import { groupsOf, moveInto, type Row } from '../arrangement';
import { EDITOR_TEXTS as TEXTS } from './texts';
import type { Edits } from './use-arrangement';

interface Props {
  rows: Row[];
  ticked: string[];
  edits: Edits;
  onTick: (ids: string[]) => void;
}

/** Acts on the ticked exhibits. */
export function TickedBar({ rows, ticked, edits, onTick }: Props) {
  const t = useText();
  const groups = groupsOf(rows);
  const isAll = ticked.length === rows.length;
  function putIn(group: string) {
    edits.apply((all) => moveInto(all, ticked, group));
    onTick([]);
  }
  function makeGroup() {
    let number = groups.length + 1;
    while (groups.includes(t(TEXTS.newGroup, { number }))) number++;
    const name = t(TEXTS.newGroup, { number });
    flushSync(() => putIn(name));
    const box = document.querySelector<HTMLInputElement>(`.exhibit-group[data-group="${name}"] input`);
    box?.focus();
    box?.select();
  }
  return (
    <div className={ticked.length > 0 ? 'row ticked-bar in-use' : 'row ticked-bar'}>
      <Checkbox
        aria-label={t(TEXTS.tickAll)}
        checked={isAll}
        indeterminate={ticked.length > 0 && !isAll}
        onChange={() => onTick(isAll ? [] : rows.map(subjectIdOf))}
      >
        {t(TEXTS.ticked, { count: ticked.length })}
      </Checkbox>
      <Button size="small" disabled={ticked.length === 0} onClick={makeGroup}>
        {t(TEXTS.makeGroup)}
      </Button>
      {groups.length > 0 && (
        <Dropdown
          autoFocus
          trigger={['click']}
          disabled={ticked.length === 0}
          menu={{ items: groups.map((key) => ({ key, label: key })), onClick: ({ key }) => putIn(key) }}
        >
          <Button size="small">{t(TEXTS.moveInto)}</Button>
        </Dropdown>
      )}
      <Button
        size="small"
        disabled={ticked.length === 0}
        onClick={() => void edits.remove(ticked).then((isDone) => isDone && onTick([]))}
      >
        {t(TEXTS.removeTicked)}
      </Button>
    </div>
  );
}
