import { Typography } from 'antd';
import type { Text } from '#rules/text';
import { useText } from '../locales/locale';
import './copy-link.css';

const COPIED = { zh: '已复制', en: 'Copied' };

/** For a link that has to be opened in another app on the same phone. */
export function CopyLink({ url, label }: { url: string; label: Text }) {
  const t = useText();
  const words = [t(label), t(COPIED)];
  return <Typography.Text className="copy-link" copyable={{ text: url, icon: words, tooltips: false }} />;
}
