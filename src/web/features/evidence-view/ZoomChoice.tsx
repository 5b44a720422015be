import { Segmented } from 'antd';
import type { Text } from '#rules/text';
import { useText } from '../../locales/locale';

const TEXTS = {
  zoom: { zh: '缩放', en: 'Zoom' },
  fit: { zh: '适应宽度', en: 'Fit' },
} satisfies Record<string, Text>;

interface Props {
  /** 1 is full size, and 0 fits the width. */
  zooms: number[];
  value: number;
  onChange: (zoom: number) => void;
}

export function ZoomChoice({ zooms, ...choice }: Props) {
  const t = useText();
  const options = zooms.map((value) => ({ value, label: value ? `${value * 100}%` : t(TEXTS.fit) }));
  return (
    <div>
      <Segmented size="small" aria-label={t(TEXTS.zoom)} options={options} {...choice} />
    </div>
  );
}
