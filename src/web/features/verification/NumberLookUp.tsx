import { Input } from 'antd';
import { useSearchParams } from 'react-router';
import { findDigest } from '#rules/digest';
import { findBundleNumbers, findPreservationNumbers } from '#rules/preservation-number';
import { Notice } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { Editions } from './Editions';
import { ByDigest, ByNumber, NoRecord } from './Records';

const MAX_NUMBERS = 10;

const TEXTS = {
  prompt: {
    zh: '保全编号、证据册编号，或 SHA-256 / SM3 摘要',
    en: 'Number of a record or a court bundle, or a digest',
  },
  lookUp: { zh: '查询', en: 'Look up' },
  neither: {
    zh: '这既不是编号，也不是摘要。保全编号以 YZ 开头，证据册编号以 ZC 开头，后接 20 个字符；摘要为 64 位十六进制字符。',
    en: 'That is neither a number nor a digest. A number is YZ, or ZC for a court bundle, and 20 characters; a digest is 64 hexadecimal digits.',
  },
  tooMany: { zh: '一次最多查询 {most} 个编号。', en: 'Look up at most {most} numbers at a time.' },
};

export function NumberLookUp() {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const typed = search.get('no') ?? '';
  const bundles = findBundleNumbers(typed);
  const numbers = [...bundles, ...findPreservationNumbers(typed)];
  const digest = numbers.length > 0 ? undefined : findDigest(typed);
  return (
    <div className="stack">
      <Input.Search
        key={typed}
        size="large"
        defaultValue={typed}
        aria-label={t(TEXTS.prompt)}
        placeholder={t(TEXTS.prompt)}
        enterButton={t(TEXTS.lookUp)}
        onSearch={(value) => setSearch(value.trim() ? { no: value.trim() } : {})}
      />
      {numbers.length > MAX_NUMBERS ? (
        <Notice type="error" text={TEXTS.tooMany} values={{ most: MAX_NUMBERS }} />
      ) : (
        numbers.map((no) =>
          bundles.includes(no) ? (
            <Editions key={no} q={no}>
              {(isNone) => isNone && <NoRecord hint={no} />}
            </Editions>
          ) : (
            <ByNumber key={no} no={no} />
          ),
        )
      )}
      {digest && (
        <Editions q={digest}>
          {(isNone) => <ByDigest digest={digest} ifNone={isNone ? undefined : false} />}
        </Editions>
      )}
      {typed && numbers.length === 0 && !digest && <Notice type="error" text={TEXTS.neither} />}
    </div>
  );
}
