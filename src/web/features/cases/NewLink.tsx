import { PlusOutlined } from '@ant-design/icons';
import { Link } from 'react-router';
import type { Text } from '#rules/text';
import { useText } from '../../locales/locale';

export function NewLink({ text, to }: { text: Text; to: string }) {
  const t = useText();
  return (
    <Link to={to}>
      <PlusOutlined aria-hidden /> {t(text)}
    </Link>
  );
}
