import { Input } from 'antd';
import type { Control } from './field';

function LinesInput({ id, value, onChange }: Control<string[]>) {
  return (
    <Input.TextArea
      id={id}
      autoSize={{ minRows: 3 }}
      value={value?.join('\n')}
      onChange={({ target }) => onChange?.(target.value.split('\n'))}
    />
  );
}

/** For a field that is a list of texts, typed one on each line. */
export const LINES = {
  input: <LinesInput />,
  toWire: (lines: string[] = []) => [...new Set(lines.map((line) => line.trim()).filter(Boolean))],
};
