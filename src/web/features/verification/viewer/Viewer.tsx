// The one viewer: on the query page, and on its own as 打开查看.html and verify.html.
import { useEffect, useState, type DragEvent, type ReactNode } from 'react';
import { MAX_TRUST_BYTES, readTrust, trustFingerprint, type Trust } from '#proof';
import type { Text } from '#rules/text';
import { useText } from '../../../locales/locale';
import { examine, type Examined } from './check';
import { Results } from './Results';
import { Slot } from './Slot';
import { bytesOf, chosenByDrop, chosenFolder, chosenZip, isFolder, type Chosen } from './sources';
import { CHOOSER_TEXTS as TEXTS, TRUST_FINGERPRINT } from './texts';

interface Outcome {
  examined?: Examined;
  fingerprint?: string;
  percent?: number;
  problem?: Text[];
}

/** `show` answers false once the user has chosen other files. */
async function check(chosen: Chosen[], trustFile: Blob | undefined, show: (outcome: Outcome) => boolean) {
  let trust: Trust | undefined;
  if (trustFile) {
    if (trustFile.size > MAX_TRUST_BYTES) return void show({ problem: [TEXTS.notTrust] });
    const read = readTrust(await bytesOf(trustFile));
    if (!read.trust) return void show({ problem: [TEXTS.notTrust, read.problem] });
    trust = read.trust;
  }
  const fingerprint = trust && trustFingerprint(trust);
  const examined = await examine(chosen, trust, (fraction) =>
    show({ fingerprint, percent: Math.floor(fraction * 100) }),
  );
  show({ fingerprint, examined });
}

interface Props {
  /** The text of a trust file to use until the user chooses one. */
  siteTrust?: string;
  /** What the site itself knows of what was checked. */
  renderRecords?: (examined: Examined) => ReactNode;
}

export default function Viewer({ siteTrust, renderRecords }: Props) {
  const t = useText();
  const [chosen, setChosen] = useState<Chosen[]>([]);
  const [trustFile, setTrustFile] = useState<File>();
  const [outcome, setOutcome] = useState<Outcome>({});

  useEffect(() => {
    let isCurrent = true;
    function show(next: Outcome) {
      if (isCurrent)
        setOutcome((last) => (next.percent !== undefined && next.percent === last.percent ? last : next));
      return isCurrent;
    }
    const trust = trustFile ?? (siteTrust === undefined ? undefined : new Blob([siteTrust]));
    show({});
    check(chosen, trust, show).catch(() => show({ problem: [TEXTS.unreadable] }));
    return () => void (isCurrent = false);
  }, [chosen, trustFile, siteTrust]);

  function drop(event: DragEvent) {
    const items = [...event.dataTransfer.items].filter(({ kind }) => kind === 'file');
    // In any browser, the folder's own input can take a folder.
    if (isFolder(items[0]) && (event.target as Element).hasAttribute('webkitdirectory')) return;
    event.preventDefault();
    Promise.all(items.map(chosenByDrop)).then(setChosen, () => setOutcome({ problem: [TEXTS.unreadable] }));
  }

  const { examined, fingerprint, percent, problem } = outcome;
  const isUnpacked = chosen.some(({ source }) => 'items' in source);
  const name = chosen.length > 1 ? t(TEXTS.chosen, { count: chosen.length }) : chosen[0]?.name;
  return (
    <div className="viewer">
      <div
        className="viewer-slots"
        data-chosen={chosen.length > 0}
        onDragOver={(event) => event.preventDefault()}
        onDrop={drop}
      >
        <Slot
          label={t(TEXTS.zip)}
          hint={(!isUnpacked && name) || t(TEXTS.zipHint)}
          takes="files"
          onChange={(files) => setChosen(files.map(chosenZip))}
        />
        <Slot
          label={t(TEXTS.folder)}
          hint={(isUnpacked && name) || t(TEXTS.folderHint)}
          takes="folder"
          onChange={(files) => setChosen([chosenFolder(files)])}
        />
      </div>
      {problem && (
        <p className="viewer-verdict" role="alert" data-verdict="unreadable">
          {problem.map((text) => t(text)).join(' ')}
        </p>
      )}
      {percent !== undefined && (
        <label>
          {t(TEXTS.checking)} {percent}%
          <progress max={100} value={percent} />
        </label>
      )}
      {examined && renderRecords?.(examined)}
      {examined && <Results examined={examined} />}
      <details className="viewer-fold">
        <summary>{t(TEXTS.advanced)}</summary>
        <Slot
          label={t(TEXTS.trust)}
          hint={trustFile?.name ?? t(siteTrust === undefined ? TEXTS.noTrust : TEXTS.siteTrust)}
          onChange={([file]) => setTrustFile(file)}
        />
        {fingerprint && (
          <p className="viewer-note">
            {t(TRUST_FINGERPRINT)}: <code>{fingerprint}</code>
          </p>
        )}
      </details>
    </div>
  );
}
