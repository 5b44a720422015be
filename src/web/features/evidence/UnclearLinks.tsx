import { Alert } from 'antd';
import { describeDoubt, readLink } from '#rules/links';
import { useText } from '../../locales/locale';

const MOST_SHOWN = 5;

/** Names the words that were left out of a link as a comment, since a form has no preview. */
export function UnclearLinks({ links }: { links: string[] }) {
  const t = useText();
  const doubts = links.map(readLink).flatMap((link) => ('doubt' in link && link.doubt) || []);
  return doubts
    .slice(0, MOST_SHOWN)
    .map((doubt, index) => <Alert key={index} type="warning" showIcon message={t(describeDoubt(doubt))} />);
}
