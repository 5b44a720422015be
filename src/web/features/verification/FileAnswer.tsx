// A certificate's or a package's own digest is in no record, so such a file is verified instead of looked up.
import { useQuery } from '@tanstack/react-query';
import type { AlertProps } from 'antd';
import {
  isNothing,
  parseTrust,
  recogniseCertificate,
  toBytes,
  type CertificateReport,
  type Digests,
} from '#proof';
import type { Text } from '#rules/text';
import { call } from '../../api/client';
import { Loaded, Notice } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { Editions, LaterEdition } from './Editions';
import { ByDigest, NoRecord } from './Records';
import { examine, type Examined } from './viewer/check';
import { Results } from './viewer/Results';
import { bytesOf, chosenZip } from './viewer/sources';

const MAX_CERTIFICATE_BYTES = 32 * 1024 * 1024;

const TEXTS = {
  noneHint: {
    zh: '此处按文件内容逐字节比对。扫描、打印、批注或另存过的证书和证据册，请凭其上的编号查询。',
    en: 'This compares every byte. For a certificate or a PDF of a court bundle that was scanned, printed, annotated or saved anew, look up the number on it.',
  },
  ownPackage: {
    zh: '这是本平台签发的证据包，未被改动。',
    en: 'This is a package from this platform, unaltered.',
  },
  foreignPackage: {
    zh: '这是一个证据包，但不是用本平台的密钥签发的。',
    en: "This is a package, but it was not signed with this platform's keys.",
  },
  alteredPackage: { zh: '这是一个证据包，但未通过核验。', en: 'This is a package, but it does not verify.' },
  ownBundle: {
    zh: '这是本平台签发的证据册，未被改动。',
    en: 'This is a court bundle from this platform, unaltered.',
  },
  foreignBundle: {
    zh: '这是一份证据册，但不是用本平台的密钥签发的。',
    en: "This is a court bundle, but it was not signed with this platform's keys.",
  },
  alteredBundle: {
    zh: '这是一份证据册，但未通过核验。',
    en: 'This is a court bundle, but it does not verify.',
  },
  several: {
    zh: '这个压缩文件中装有证据包，已逐个核验。',
    en: 'This archive has packages in it. Each was checked.',
  },
  uncheckedPackage: {
    zh: '这个压缩文件无法直接核验，这不表示它被改动过。原因见下。',
    en: 'This archive cannot be checked as it is, which does not mean that it was altered. See why below.',
  },
  itsRecord: { zh: '它所对应的记录：', en: 'The record that it is about:' },
  alsoPreserved: {
    zh: '这个文件本身也曾作为文件存证。这只说明它当时已经存在，不说明它的真伪：',
    en: 'This very file was also preserved as a file. That shows that it existed then, not that it is genuine:',
  },
} satisfies Record<string, Text>;

const CERTIFICATE_TEXTS = {
  genuine: {
    zh: '这是本平台签发的保全证书，签名有效，签发后未被改动。',
    en: 'This is a certificate from this platform. Its signature is valid, and it has not changed since.',
  },
  unknownSigner: {
    zh: '该文件自称保全证书，但不是用本平台的密钥签名的。如果它出自其他平台，请到该平台查询。',
    en: "This file claims to be a certificate, but was not signed with this platform's keys. If another platform issued it, ask there.",
  },
  altered: {
    zh: '该文件自称保全证书，但签名无效，或签名后被改动过（批注、加盖签章和另存也算）。请勿采信，并向持有人索取原件。',
    en: 'This file claims to be a certificate, but its signature is invalid or it was changed after signing, if only by a comment, a stamp or saving it anew. Do not rely on it, and ask the holder for the original.',
  },
} satisfies Record<CertificateReport['verdict'], Text>;

interface Recognised {
  type: AlertProps['type'];
  message: Text;
  /** The record is shown only for a genuine file. Beside a forgery, it would make that look genuine. */
  manifestSha256?: string;
  bundleSha256?: string;
  examined?: Examined;
}

async function asCertificate(file: File): Promise<Recognised | undefined> {
  if (file.size > MAX_CERTIFICATE_BYTES) return undefined;
  const { fingerprints } = await call('listCertificateSigners', {});
  const found = recogniseCertificate(await bytesOf(file), fingerprints);
  if (!found) return undefined;
  const message = CERTIFICATE_TEXTS[found.verdict];
  return found.verdict === 'genuine'
    ? { type: 'success', message, manifestSha256: found.manifestSha256 }
    : { type: 'error', message };
}

const ARCHIVE_TEXTS = {
  package: { own: TEXTS.ownPackage, foreign: TEXTS.foreignPackage, altered: TEXTS.alteredPackage },
  bundle: { own: TEXTS.ownBundle, foreign: TEXTS.foreignBundle, altered: TEXTS.alteredBundle },
};

async function asArchive(file: File): Promise<Recognised | undefined> {
  const trust = parseTrust(toBytes((await call('getTrust', {})).content));
  const examined = await examine([chosenZip(file)], trust);
  const [checked] = examined.results;
  if (!checked || isNothing(checked)) return undefined;
  if (checked.kind === 'packages') return { type: 'info', message: TEXTS.several, examined };
  const { own, foreign, altered } = ARCHIVE_TEXTS[checked.kind];
  const { verdict } = checked.report;
  if (verdict === 'unreadable') return { type: 'warning', message: TEXTS.uncheckedPackage, examined };
  if (verdict !== 'verified')
    return { type: 'error', message: verdict === 'unknownSigner' ? foreign : altered, examined };
  return checked.kind === 'bundle'
    ? { type: 'success', message: own, examined, bundleSha256: checked.report.edition?.sha256 }
    : { type: 'success', message: own, examined, manifestSha256: checked.report.manifestSha256 };
}

/** By content, because chat programs rename files. */
async function recognise(file: File, sha256: string) {
  const start = await file.slice(0, 4).text();
  if (start.startsWith('PK')) return { found: await asArchive(file) };
  if (start !== '%PDF') return {};
  const found = await asCertificate(file);
  // A bundle's PDF may print a certificate, and is not a changed one for that.
  const isPaper = found?.type === 'error' && (await call('lookUpBundle', { q: sha256 })).total > 0;
  return { found: isPaper ? undefined : found };
}

export default function FileAnswer({ file, digests: { sha256, sm3 } }: { file: File; digests: Digests }) {
  const t = useText();
  const query = useQuery({
    queryKey: ['recognise', sha256],
    queryFn: () => recognise(file, sha256),
    staleTime: Infinity,
    // The answer reads from the very file that was chosen, which may be gone by the next time.
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ found }) =>
        found ? (
          <>
            <Notice type={found.type} text={found.message} />
            {found.manifestSha256 && (
              <ByDigest digest={found.manifestSha256} ifFound={<p>{t(TEXTS.itsRecord)}</p>} />
            )}
            {found.bundleSha256 && <LaterEdition sha256={found.bundleSha256} />}
            {found.examined && (
              <div className="viewer">
                <Results examined={found.examined} />
              </div>
            )}
            <ByDigest digest={sha256} other={sm3} ifNone={false} ifFound={<p>{t(TEXTS.alsoPreserved)}</p>} />
          </>
        ) : (
          <Editions q={sha256} isOfFile>
            {(isNone) => (
              <ByDigest
                digest={sha256}
                other={sm3}
                ifNone={isNone && <NoRecord hint={t(TEXTS.noneHint)} />}
              />
            )}
          </Editions>
        )
      }
    </Loaded>
  );
}
