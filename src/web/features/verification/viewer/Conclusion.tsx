// What a judge reads first: the verdict, one sentence, and the check code.
import { faultsOf, type Report, type Verdict } from '#proof';
import { shortFingerprint } from '#rules/digest';
import { plainLine } from '#rules/format';
import { fill, type Text } from '#rules/text';
import { useText } from '../../../locales/locale';
import { Lines, useVerdict } from './parts';
import { CHECK_CODE } from './texts';

const MAX_FAULTS = 12;

const TEXTS = {
  open: { zh: '未见改动，还需比对核对码', en: 'No change found. Now compare the check code' },
  sentence: {
    zh: '已核对{checked}，均与署名为“{platform}”的封存清单一致；{vouching}；{next}。',
    en: 'This checked {checked}, and all match the manifest sealed in the name of "{platform}"; {vouching}; {next}.',
  },
  compare: {
    zh: '您只需再做一件事：自行找到该平台的查询页，输入下面的编号，看核对码是否相同',
    en: "one thing is left for you to do: find that platform's query page by a route of your own, enter the number below, and see that the check code is the same",
  },
  trusted: { zh: '签发所用的密钥在您信任的密钥之中', en: 'it was signed with keys that you trust' },
  rest: {
    zh: '上面没有列出的各项与清单一致；清单是否出自平台，请到平台的查询页比对核对码。核对码相同，也不表示上列各项没有问题。',
    en: "What is not named above matches the manifest. To see that the manifest is the platform's, compare the check code on its query page. A matching code does not clear what is named above.",
  },
  more: { zh: '另有 {count} 处，见下文。', en: 'And {count} more, below.' },
  no: { zh: '编号', en: 'Number' },
  claimed: {
    zh: '文件自称的查询地址是 {url}。伪造者可以写上自己的网站，所以请以您自己查到的地址为准。',
    en: 'The files give the address {url}. A forger could name a site of their own, so go by the address that you find yourself.',
  },
} satisfies Record<string, Text>;

/** What an intact manifest states. */
export interface Stated {
  no: string;
  sha256: string;
  platform: string;
  queryUrl?: string;
  checked: Text;
  vouching: Text;
}

interface Props {
  report: Pick<Report, 'verdict' | 'checks'>;
  meanings: Record<Verdict, Text>;
  stated?: Stated;
}

export function Conclusion({ report, meanings, stated }: Props) {
  const t = useText();
  const { verdict } = report;
  const { isOpen, title, marks } = useVerdict(verdict);
  const faults = faultsOf(report).map(({ message }) => message);
  const more = faults.length - MAX_FAULTS;
  const { checked = '', platform = '', vouching = '' } = stated ?? {};
  const sentence =
    stated && (isOpen || verdict === 'verified')
      ? fill(TEXTS.sentence, { checked, platform, vouching, next: isOpen ? TEXTS.compare : TEXTS.trusted })
      : meanings[verdict];
  // Beside other keys than those trusted, a code would invite the reader to overlook that.
  const hasCode = stated && (isOpen || verdict !== 'unknownSigner');
  return (
    <div className="viewer-verdict" role="status" {...marks}>
      <h2>{t(isOpen ? TEXTS.open : title)}</h2>
      <Lines texts={[sentence]} />
      <Lines className="viewer-fault" texts={faults.slice(0, MAX_FAULTS)} />
      {more > 0 && <p>{t(TEXTS.more, { count: more })}</p>}
      {hasCode && verdict === 'altered' && <p>{t(TEXTS.rest)}</p>}
      {hasCode && (
        <dl className="viewer-code">
          <div>
            <dt>{t(TEXTS.no)}</dt>
            <dd>{plainLine(stated.no)}</dd>
          </div>
          <div>
            <dt>{t(CHECK_CODE)}</dt>
            <dd>{shortFingerprint(stated.sha256)}</dd>
          </div>
        </dl>
      )}
      {isOpen && stated?.queryUrl && (
        <Lines className="viewer-note" texts={[fill(TEXTS.claimed, { url: stated.queryUrl })]} />
      )}
    </div>
  );
}
