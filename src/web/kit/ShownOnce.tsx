import { Alert, Button } from 'antd';
import type { Text } from '#rules/text';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import { Code } from './Code';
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
          <div key={label.en}>
            <dt>{t(label)}</dt>
            <dd>
              <Code>{value}</Code>
            </dd>
          </div>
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
