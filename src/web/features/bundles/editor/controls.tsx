// Plain elements in place of antd's, since 200 rows hold about 2,000 of them.
import { ArrowDownOutlined, ArrowUpOutlined, HolderOutlined } from '@ant-design/icons';
import type { KeyboardEvent, ReactNode } from 'react';
import { useText } from '../../../locales/locale';
import type { Direction, Slot } from '../arrangement';
import { startDrag } from './drag';
import { EDITOR_TEXTS as TEXTS } from './texts';

export const IconButton = ({
  label,
  icon,
  onClick,
}: {
  label: string;
  icon: ReactNode;
  onClick: () => void;
}) => (
  <button type="button" className="icon-button" title={label} aria-label={label} onClick={onClick}>
    {icon}
  </button>
);

interface Movable {
  /** Such as "exhibit 3". */
  what: string;
  onStep: (direction: Direction) => void;
}

export function MoveButtons({ what, onStep }: Movable) {
  const t = useText();
  return (
    <>
      <IconButton label={t(TEXTS.up, { what })} icon={<ArrowUpOutlined />} onClick={() => onStep(-1)} />
      <IconButton label={t(TEXTS.down, { what })} icon={<ArrowDownOutlined />} onClick={() => onStep(1)} />
    </>
  );
}

export function DragHandle({ what, onStep, onDrop }: Movable & { onDrop: (slot: Slot) => void }) {
  const t = useText();
  function press(event: KeyboardEvent) {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    onStep(event.key === 'ArrowUp' ? -1 : 1);
  }
  return (
    <button
      type="button"
      className="icon-button drag-handle"
      aria-label={t(TEXTS.drag, { what })}
      onKeyDown={press}
      onPointerDown={(event) => startDrag(event, onDrop)}
    >
      <HolderOutlined />
    </button>
  );
}
