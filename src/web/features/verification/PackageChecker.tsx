// Plain elements only: verify.html is this component, and has to stay small.
import { useEffect, useState } from 'react';
import { MAX_TRUST_BYTES, readTrust, trustFingerprint, verifyPackage, type Report, type Trust } from '#proof';
import type { Text } from '#rules/text';
import { useText } from '../../locales/locale';
import { createDigester } from '../digests';
import './checker.css';
import { ReportView } from './ReportView';
import { CHECKER_TEXTS } from './texts';

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

interface Outcome {
  report?: Report;
  fingerprint?: string;
  fraction?: number;
  problem?: Text[];
}

async function check(file: File | undefined, trustFile: Blob | undefined, show: (outcome: Outcome) => void) {
  let trust: Trust | undefined;
  if (trustFile) {
    if (trustFile.size > MAX_TRUST_BYTES) return show({ problem: [CHECKER_TEXTS.notTrust] });
    const read = readTrust(await bytesOf(trustFile));
    if (!read.trust) return show({ problem: [CHECKER_TEXTS.notTrust, read.problem] });
    trust = read.trust;
  }
  const fingerprint = trust && trustFingerprint(trust);
  if (!file) return show({ fingerprint });
  show({ fingerprint, fraction: 0 });
  const source = {
    size: file.size,
    read: (offset: number, length: number) => bytesOf(file.slice(offset, offset + length)),
  };
  const onProgress = (done: number, total: number) => show({ fingerprint, fraction: done / total });
  show({ fingerprint, report: await verifyPackage(source, { trust, createDigester, onProgress }) });
}

function FileSlot({
  label,
  hint,
  file,
  onChange,
}: {
  label: string;
  hint: string;
  file?: File;
  onChange: (file: File) => void;
}) {
  return (
    <label className="checker-slot">
      <b>{label}</b>
      <span>{file?.name ?? hint}</span>
      <input
        type="file"
        aria-label={label}
        onChange={({ target }) => {
          if (target.files?.[0]) onChange(target.files[0]);
          // Otherwise choosing the same name again, after the file has changed, would keep the old verdict.
          target.value = '';
        }}
      />
    </label>
  );
}

/** `siteTrust` is the text of a trust file to use until the user chooses one. */
export default function PackageChecker({ siteTrust }: { siteTrust?: string }) {
  const t = useText();
  const [file, setFile] = useState<File>();
  const [trustFile, setTrustFile] = useState<File>();
  const [outcome, setOutcome] = useState<Outcome>({});

  useEffect(() => {
    let isCurrent = true;
    const show = (next: Outcome) => void (isCurrent && setOutcome(next));
    const trust = trustFile ?? (siteTrust === undefined ? undefined : new Blob([siteTrust]));
    show({});
    check(file, trust, show).catch(() => show({ problem: [CHECKER_TEXTS.unreadable] }));
    return () => void (isCurrent = false);
  }, [file, trustFile, siteTrust]);

  const trustHint = siteTrust === undefined ? CHECKER_TEXTS.noTrust : CHECKER_TEXTS.siteTrust;
  return (
    <div className="checker">
      <div className="checker-slots">
        <FileSlot
          label={t(CHECKER_TEXTS.package)}
          hint={t(CHECKER_TEXTS.choose)}
          file={file}
          onChange={setFile}
        />
        <FileSlot
          label={t(CHECKER_TEXTS.trust)}
          hint={t(trustHint)}
          file={trustFile}
          onChange={setTrustFile}
        />
      </div>
      {outcome.fingerprint && (
        <p className="checker-note">
          {t(CHECKER_TEXTS.fingerprint)}: <code>{outcome.fingerprint}</code>
        </p>
      )}
      {outcome.problem && (
        <p className="checker-verdict" role="alert" data-verdict="unreadable">
          {outcome.problem.map((text) => t(text)).join(' ')}
        </p>
      )}
      {outcome.fraction !== undefined && (
        <progress aria-label={t(CHECKER_TEXTS.checking)} value={outcome.fraction} />
      )}
      {outcome.report && <ReportView report={outcome.report} />}
    </div>
  );
}
