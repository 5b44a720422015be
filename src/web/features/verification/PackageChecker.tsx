// Plain elements only: verify.html is this component, and has to stay small.
import { useEffect, useState } from 'react';
import {
  MAX_TRUST_BYTES,
  readTrust,
  trustFingerprint,
  verifyPackage,
  type NamedReport,
  type Trust,
} from '#proof';
import type { Text } from '#rules/text';
import { useText } from '../../locales/locale';
import { createDigester } from '../digests';
import { Reports } from './ReportView';
import { bytesOf, chosenFolder, chosenZip, type Chosen } from './sources';
import { CHECKER_TEXTS } from './texts';
import './checker.css';

interface Outcome {
  reports?: NamedReport[];
  fingerprint?: string;
  fraction?: number;
  problem?: Text[];
}

/** `show` answers false once the user has chosen other files. */
async function check(packages: Chosen[], trustFile: Blob | undefined, show: (outcome: Outcome) => boolean) {
  let trust: Trust | undefined;
  if (trustFile) {
    if (trustFile.size > MAX_TRUST_BYTES) return void show({ problem: [CHECKER_TEXTS.notTrust] });
    const read = readTrust(await bytesOf(trustFile));
    if (!read.trust) return void show({ problem: [CHECKER_TEXTS.notTrust, read.problem] });
    trust = read.trust;
  }
  const fingerprint = trust && trustFingerprint(trust);
  const reports: NamedReport[] = [];
  for (const [done, { name, source }] of packages.entries()) {
    const onProgress = (read: number, total: number) =>
      show({ fingerprint, fraction: (done + read / total) / packages.length });
    if (!onProgress(0, 1)) return;
    reports.push({ name, ...(await verifyPackage(source, { trust, createDigester, onProgress })) });
  }
  show({ fingerprint, reports });
}

function FileSlot({
  label,
  hint,
  files,
  takes,
  onChange,
}: {
  label: string;
  hint: string;
  files: { name: string }[];
  takes?: 'files' | 'folder';
  onChange: (files: File[]) => void;
}) {
  const t = useText();
  return (
    <label className="checker-slot">
      <b>{label}</b>
      <span>
        {files.length > 1 ? t(CHECKER_TEXTS.chosen, { count: files.length }) : (files[0]?.name ?? hint)}
      </span>
      <input
        type="file"
        multiple={takes === 'files'}
        {...(takes === 'folder' && { webkitdirectory: '' })}
        aria-label={label}
        onChange={({ target }) => {
          if (target.files?.length) onChange([...target.files]);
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
  const [{ packages, isFolder }, setChoice] = useState({ packages: [] as Chosen[], isFolder: false });
  const [trustFiles, setTrustFiles] = useState<File[]>([]);
  const [outcome, setOutcome] = useState<Outcome>({});

  useEffect(() => {
    let isCurrent = true;
    function show(next: Outcome) {
      if (isCurrent) setOutcome(next);
      return isCurrent;
    }
    const trust = trustFiles[0] ?? (siteTrust === undefined ? undefined : new Blob([siteTrust]));
    show({});
    check(packages, trust, show).catch(() => show({ problem: [CHECKER_TEXTS.unreadable] }));
    return () => void (isCurrent = false);
  }, [packages, trustFiles, siteTrust]);

  const trustHint = siteTrust === undefined ? CHECKER_TEXTS.noTrust : CHECKER_TEXTS.siteTrust;
  return (
    <div className="checker">
      <div className="checker-slots">
        <FileSlot
          label={t(CHECKER_TEXTS.package)}
          hint={t(CHECKER_TEXTS.choose)}
          files={isFolder ? [] : packages}
          takes="files"
          onChange={(files) => setChoice({ packages: files.map(chosenZip), isFolder: false })}
        />
        <FileSlot
          label={t(CHECKER_TEXTS.folder)}
          hint={t(CHECKER_TEXTS.chooseFolder)}
          files={isFolder ? packages : []}
          takes="folder"
          onChange={(files) => setChoice({ packages: [chosenFolder(files)], isFolder: true })}
        />
        <FileSlot
          label={t(CHECKER_TEXTS.trust)}
          hint={t(trustHint)}
          files={trustFiles}
          onChange={setTrustFiles}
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
      <Reports reports={outcome.reports ?? []} />
    </div>
  );
}
