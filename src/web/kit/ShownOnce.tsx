import { Button } from 'antd';
import type { Text } from '#rules/text';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import { Detail } from './Details';
import { Notice } from './Notice';
import { KIT_TEXTS } from './texts';
import { Code } from './widgets';

interface Props {
  values: [label: Text, value: string][];
  onDone: () => void;
}

/** A password or a key, which the server cannot show again. */
export function ShownOnce({ values, onDone }: Props) {
  const t = useText();
  return (
    <div className="stack">
      <Notice type="warning" text={KIT_TEXTS.shownOnce} />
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
