import { useEffect, useRef } from 'react';
import type { Attestation } from '#generated/types';
import type { Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { Loaded, Notice } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';

const TEXTS = {
  taken: { zh: '已带入您选中的 {count} 份证据。', en: 'Brought in from your selection: {count}.' },
  leftOut: { zh: '以下 {count} 份不能使用，没有带入', en: 'Left out, because they cannot be used: {count}' },
  digest: { zh: '只有摘要，没有文件', en: 'Only a digest, with no file' },
  deleted: { zh: '已删除', en: 'Deleted' },
} satisfies Record<string, Text>;

const isDigest = ({ type }: Attestation) => type === 'hash';

function reasonOf({ purgeAt, status }: Attestation) {
  if (purgeAt) return TEXTS.deleted;
  return status === 'collected' ? TEXTS.digest : ENUM_LABELS.Status[status];
}

interface Props {
  id: string;
  /** How many of its records are chosen now. */
  taken: number;
  withDigests?: boolean;
  onTake: (rows: Attestation[]) => void;
}

/** Hands over what a bundle or an order can take of a selection, and names the rest. */
export function FromSelection({ id, taken, withDigests, onTake }: Props) {
  const t = useText();
  const query = useLoad('getSelectionContents', { id });
  const { data } = query;
  // Only once, and not into a draft that has it, so that what the user has removed stays removed.
  const isHandedOver = useRef(taken > 0);
  useEffect(() => {
    if (!data || isHandedOver.current) return;
    isHandedOver.current = true;
    onTake(data.ready.filter((row) => withDigests || !isDigest(row)));
  }, [data, withDigests, onTake]);

  return (
    <Loaded query={query}>
      {({ ready, leftOut }) => {
        const unusable = [...leftOut, ...(withDigests ? [] : ready.filter(isDigest))];
        return (
          <>
            {taken > 0 && <Notice type="success" text={TEXTS.taken} values={{ count: taken }} />}
            {unusable.length > 0 && (
              <Notice type="warning" text={TEXTS.leftOut} values={{ count: unusable.length }}>
                {unusable.map((row) => (
                  <div key={row.id}>
                    {row.name} · {t(reasonOf(row))}
                  </div>
                ))}
              </Notice>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
