// A certificate's or a package's own digest is in no record, so such a file is verified instead of looked up.
import { useQuery } from '@tanstack/react-query';
import type { AlertProps } from 'antd';
import {
  parseTrust,
  recogniseCertificate,
  toBytes,
  verifyPackage,
  type CertificateReport,
  type Digests,
  type Report,
} from '#proof';
import type { Text } from '#rules/text';
import { call } from '../../api/client';
import { Loaded, Notice } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { createDigester } from '../digests';
import { ByDigest, NoRecord } from './Records';
import { ReportView } from './ReportView';
import { bytesOf, zipSourceOf } from './sources';
import './checker.css';

const MAX_CERTIFICATE_BYTES = 32 * 1024 * 1024;

const TEXTS = {
  noneHint: {
    zh: '此处按文件内容逐字节比对。扫描、打印或另存过的证书，请凭其上的保全编号查询；证据册的 PDF 也请凭其中的编号查询。',
    en: 'This compares every byte. For a certificate that was scanned, printed or saved anew, look up the number on it. Do the same for the PDFs of a court bundle.',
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
  report?: Report;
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

async function asPackage(file: File): Promise<Recognised | undefined> {
  const trust = parseTrust(toBytes((await call('getTrust', {})).content));
  const report = await verifyPackage(zipSourceOf(file), { trust, createDigester });
  const { verdict, manifestSha256, checks } = report;
  const first = checks[0]?.findings[0];
  if (first?.code === 'notPackage') return undefined;
  if (first?.code === 'packagesInside') return { type: 'info', message: first.message };
  if (verdict === 'unreadable') return { type: 'warning', message: TEXTS.uncheckedPackage, report };
  if (verdict === 'verified') return { type: 'success', message: TEXTS.ownPackage, manifestSha256, report };
  const message = verdict === 'unknownSigner' ? TEXTS.foreignPackage : TEXTS.alteredPackage;
  return { type: 'error', message, report };
}

/** By content, because chat programs rename files. */
async function recognise(file: File) {
  const start = await file.slice(0, 4).text();
  if (start === '%PDF') return { found: await asCertificate(file) };
  return { found: start.startsWith('PK') ? await asPackage(file) : undefined };
}

export default function FileAnswer({ file, digests: { sha256, sm3 } }: { file: File; digests: Digests }) {
  const t = useText();
  const query = useQuery({
    queryKey: ['recognise', sha256],
    queryFn: () => recognise(file),
    staleTime: Infinity,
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
            {found.report && (
              <div className="checker">
                <ReportView report={found.report} />
              </div>
            )}
            <ByDigest digest={sha256} other={sm3} ifNone={false} ifFound={<p>{t(TEXTS.alsoPreserved)}</p>} />
          </>
        ) : (
          <ByDigest digest={sha256} other={sm3} ifNone={<NoRecord hint={t(TEXTS.noneHint)} />} />
        )
      }
    </Loaded>
  );
}
