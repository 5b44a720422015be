import { Alert, type AlertProps } from 'antd';
import type { ReactNode } from 'react';
import type { Text, TextValues } from '#rules/text';
import { useText } from '../locales/locale';

interface Props extends Pick<AlertProps, 'type' | 'className' | 'role' | 'action'> {
  text: Text;
  values?: TextValues;
  /** Further details, below the text. */
  children?: ReactNode;
}

/** An alert with its icon, in the user's language. */
export function Notice({ text, values, children, ...rest }: Props) {
  const t = useText();
  return <Alert {...rest} showIcon message={t(text, values)} description={children} />;
}
