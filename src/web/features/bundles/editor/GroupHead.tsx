import { UngroupOutlined } from '@ant-design/icons';
import { useState } from 'react';
import * as fields from '#generated/fields';
import { isBlank } from '#rules/format';
import { useText } from '../../../locales/locale';
import { changeGroup, dissolve, membersOf, place, stepGroup, type Direction } from '../arrangement';
import { DragHandle, IconButton, MoveButtons } from './controls';
import { EDITOR_TEXTS as TEXTS } from './texts';
import type { Edits } from './use-arrangement';

interface Props {
  group: string;
  /** All the groups' names, in order. */
  groups: string[];
  proves: string;
  /** Of its first exhibit. */
  index: number;
  gapId?: string;
  isRefused: boolean;
  edits: Edits;
}

export function GroupHead({ group, groups, proves, index, gapId, isRefused, edits }: Props) {
  const t = useText();
  const numbered = { number: groups.indexOf(group) + 1 };
  // The name is what holds a group together, so one that is empty or taken stays in the box and goes no further.
  const [typed, setTyped] = useState<string>();
  const isUsable = (name: string) => !isBlank(name) && (name === group || !groups.includes(name));
  function rename(text: string) {
    setTyped(text);
    if (isUsable(text.trim())) edits.apply((rows) => changeGroup(rows, group, { group: text.trim() }));
  }
  const isNameWrong = typed !== undefined && !isUsable(typed.trim());
  const movable = {
    what: t(TEXTS.group, numbered),
    onStep: (direction: Direction) => edits.apply((rows) => stepGroup(rows, group, direction)),
  };
  return (
    <div className="exhibit-group" data-index={index} data-group={group}>
      <DragHandle
        {...movable}
        onDrop={(slot) =>
          edits.apply((rows) => place(rows, membersOf(rows, group), { index: slot.index, group }))
        }
      />
      <input
        aria-label={t(TEXTS.groupName, numbered)}
        aria-invalid={isNameWrong}
        maxLength={fields.Exhibit.group.maxLength}
        value={typed ?? group}
        onChange={({ target }) => rename(target.value)}
        onBlur={() => setTyped(undefined)}
      />
      <span className="tools">
        <MoveButtons {...movable} />
        <IconButton
          label={t(TEXTS.dissolve, numbered)}
          icon={<UngroupOutlined />}
          onClick={() => edits.apply((rows) => dissolve(rows, group))}
        />
      </span>
      {isNameWrong && <small className="muted">{t(TEXTS.nameTaken)}</small>}
      <textarea
        id={gapId}
        rows={2}
        aria-label={t(TEXTS.groupProves, numbered)}
        aria-invalid={isRefused && isBlank(proves)}
        placeholder={t(TEXTS.groupProves, numbered)}
        maxLength={fields.Exhibit.proves.maxLength}
        value={proves}
        onChange={({ target }) => edits.apply((rows) => changeGroup(rows, group, { proves: target.value }))}
      />
    </div>
  );
}
