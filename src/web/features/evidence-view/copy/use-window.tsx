import { Button } from 'antd';
import { useState } from 'react';
import type { Text } from '#rules/text';
import { useText } from '../../../locales/locale';

const STEP = 200;

/** Shows a long list a part at a time, from its start or around its first marked item. */
export function useWindow<Item>(
  items: Item[],
  isMarked: (item: Item) => boolean,
  labels: { earlier: Text; later: Text },
) {
  const t = useText();
  const [{ from, to }, setShown] = useState(() => {
    const marked = items.findIndex(isMarked);
    const first = marked < STEP / 2 || items.length <= STEP ? 0 : marked - STEP / 2;
    return { from: first, to: first + STEP };
  });
  const button = (label: Text, count: number, next: { from: number; to: number }) =>
    count > 0 && (
      <Button block onClick={() => setShown(next)}>
        {t(label, { count })}
      </Button>
    );
  return {
    shown: items.slice(from, to).map((item, offset) => ({ item, key: from + offset })),
    earlier: button(labels.earlier, from, { from: Math.max(0, from - STEP), to }),
    later: button(labels.later, items.length - to, { from, to: to + STEP }),
  };
}
