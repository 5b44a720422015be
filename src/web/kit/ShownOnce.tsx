import { Alert, Button } from 'antd';
import type { Text } from '#rules/text';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import { Code } from './Code';
import { Detail } from './Details';
import { KIT_TEXTS } from './texts';

interface Props {
  values: [label: Text, value: string][];
  onDone: () => void;
}

/** A password or a key, which the server cannot show again. */
export function ShownOnce({ values, onDone }: Props) {
  const t = useText();
  return (
    <div className="stack">
      <Alert type="warning" showIcon message={t(KIT_TEXTS.shownOnce)} />
      <dl className="details shown-once">
        {values.map(([label, value]) => (
          <Detail key={label.en} label={label}>
            <Code>{value}</Code>
          </Detail>
        ))}
      </dl>
      <div>
        <Button type="primary" onClick={onDone}>
          {t(COMMON.done)}
        </Button>
      </div>
    </div>
  );
}
