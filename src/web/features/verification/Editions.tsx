// What the platform says of a court bundle's edition.
import { Card, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import type { PublicBundle } from '#generated/types';
import type { Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { Code, Detail, LoadError, Notice } from '../../kit/plain';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { CheckCode } from './CheckCode';
import { beijingTime } from './viewer/times';

const TEXTS = {
  found: { zh: '本平台签发过这份证据册。', en: 'This platform issued this court bundle.' },
  paper: {
    zh: '该文件是本平台签发的这份证据册中的文件，签发后未被改动。',
    en: 'This file belongs to this court bundle, which the platform issued, and has not changed since.',
  },
  caveat: {
    zh: '以下是平台自己的陈述。要确认手中的文件未被改动，请核验其 ZIP 文件，并比对核对码。',
    en: "This is the platform's own statement. To see that your files are unchanged, check their ZIP file, and compare the check code.",
  },
  later: {
    zh: '这份证据册此后还签发过更新的版本。本版仍然可以核验；请向提交人确认提交的是哪一版。',
    en: 'A later edition of this bundle has been issued. This one can still be checked. Ask the party which one they filed.',
  },
  no: { zh: '证据册编号', en: 'Bundle number' },
  edition: { zh: '版次', en: 'Edition' },
  latest: { zh: '第 {edition} 版（最新）', en: '{edition} (the latest)' },
  earlier: { zh: '第 {edition} 版', en: '{edition}' },
  issuedAt: { zh: '签发时间', en: 'Issued' },
  size: { zh: '篇幅', en: 'Size' },
  counts: {
    zh: '{exhibits} 项证据，共 {pages} 页',
    en: '{exhibits} {exhibits, plural, one {exhibit} other {exhibits}}, {pages} {pages, plural, one {page} other {pages}}',
  },
  log: { zh: '公开日志', en: 'Public log' },
  position: { zh: '{logOrigin}，序号 {logIndex}', en: '{logOrigin}, position {logIndex}' },
} satisfies Record<string, Text>;

function Edition({ bundle }: { bundle: PublicBundle }) {
  const t = useText();
  const { no, edition, sha256, exhibits, pages, logOrigin, logIndex, hasLaterEdition } = bundle;
  return (
    <Card size="small" classNames={{ body: 'stack tight' }}>
      <CheckCode sha256={sha256} />
      {hasLaterEdition && <Notice type="warning" text={TEXTS.later} />}
      <dl className="details">
        <Detail label={TEXTS.no}>{no}</Detail>
        <Detail label={TEXTS.edition}>
          {t(hasLaterEdition ? TEXTS.earlier : TEXTS.latest, { edition })}
        </Detail>
        <Detail label={TEXTS.issuedAt}>{t(beijingTime(bundle.issuedAt))}</Detail>
        <Detail label={TEXTS.size}>{t(TEXTS.counts, { exhibits, pages })}</Detail>
        <Detail label={TEXTS.log}>{t(TEXTS.position, { logOrigin, logIndex })}</Detail>
        <Detail label={FIELD_LABELS.manifestSha256}>
          <Code>{sha256}</Code>
        </Detail>
      </dl>
    </Card>
  );
}

interface Props {
  /** A number, or the digest of the manifest or of a paper. */
  q: string;
  /** The digest is that of a file that the user chose. */
  isOfFile?: boolean;
  /** What follows, given whether it is certain that there is no edition. */
  children: (isNone: boolean) => ReactNode;
}

export function Editions({ q, isOfFile, children }: Props) {
  const t = useText();
  const query = useLoad('lookUpBundle', { q });
  if (query.isPending) return <Skeleton active />;
  const list = query.data?.list ?? [];
  return (
    <>
      {query.isError && <LoadError query={query} />}
      {list.length > 0 && (
        <Notice type="success" text={isOfFile ? TEXTS.paper : TEXTS.found}>
          {!isOfFile && t(TEXTS.caveat)}
        </Notice>
      )}
      {list.map((bundle) => (
        <Edition key={bundle.sha256} bundle={bundle} />
      ))}
      {children(query.data?.total === 0)}
    </>
  );
}

/** Under a bundle that was checked in the browser, only this is news. */
export function LaterEdition({ sha256 }: { sha256: string }) {
  const { data } = useLoad('lookUpBundle', { q: sha256 });
  return data?.list[0]?.hasLaterEdition && <Notice type="warning" text={TEXTS.later} />;
}
