// One piece of evidence: what its manifest states, beside its content.
import { useState } from 'react';
import type { FileReport, Manifest, Report } from '#proof';
import { METHOD_LIMIT_TEXTS, METHOD_TEXTS, NAME_UNVERIFIED } from '#rules/evidence-texts';
import { plainLine } from '#rules/format';
import { OBSERVATIONS_TITLE } from '#rules/observations';
import { OUTSIDE_PROOF_TEXTS, OWN_TIME_ONLY } from '#rules/outside-texts';
import { fill, inEachLocale, type Text } from '#rules/text';
import { FILE_ROLE_TEXTS } from '../../../locales/file-roles';
import { useText, type Translate } from '../../../locales/locale';
import { Content } from './Content';
import { Facts, Fold, Lines, type Fact } from './parts';
import { wayOf, type Viewable } from './showing';
import { beijingTime } from './times';
import { nameParty } from './vouching';

const TEXTS = {
  no: { zh: '保全编号', en: 'Number' },
  holder: { zh: '持有人', en: 'Holder' },
  unverified: { zh: '{name}（{caution}）', en: '{name} ({caution})' },
  method: { zh: '取得方式', en: 'Obtained' },
  source: { zh: '来源', en: 'Source' },
  time: { zh: '保全时间（平台所述）', en: 'Preserved, as the platform states' },
  sealed: { zh: '封存的内容', en: 'Sealed content' },
  others: { zh: '其他封存文件（{count} 个）', en: 'Other sealed files ({count})' },
  papers: { zh: '提交的文件', en: 'As filed' },
  exhibit: { zh: '分项 PDF（阅读件）', en: "The exhibit's PDF (reading copy)" },
  disc: { zh: '光盘文件', en: 'File for the disc' },
  document: { zh: '机构出具的文书', en: "An office's document" },
  readingCopy: {
    zh: '下面是阅读件：它由平台据原件生成，不是原件本身，可能带有提交人的标注或遮盖。',
    en: 'Below is a reading copy. The platform made it from the original, which it is not, and the party may have marked or masked it.',
  },
  digestOnly: {
    zh: '这份证据只封存了摘要，不含文件，须与持有人的原文件比对。',
    en: "Only a digest was sealed, and no file. It must be compared with the holder's original.",
  },
  proof: { zh: '{kind}：{party}，{time}', en: '{kind}: {party}, {time}' },
} satisfies Record<string, Text>;

/** What a reader wants, in this order. The other roles are for a technician. */
const READ_FIRST = ['original', 'video', 'screenshot', 'audio', 'copy', 'print', 'download', 'text'];

/** A later release may seal a value that this one has no words for. */
const wordsFor = (texts: Record<string, Text>, value: string) => new Map(Object.entries(texts)).get(value);

function numbered(files: Viewable[]): Viewable[] {
  return files.map((file) => {
    const alike = files.filter(({ label }) => label === file.label);
    return alike.length > 1 ? { ...file, label: `${file.label} ${alike.indexOf(file) + 1}` } : file;
  });
}

function sealedFiles(files: Manifest['files'], t: Translate) {
  const labelled = files.map((file) => ({
    ...file,
    label: t(wordsFor(FILE_ROLE_TEXTS, file.role) ?? TEXTS.sealed),
  }));
  return {
    first: numbered(READ_FIRST.flatMap((role) => labelled.filter((file) => file.role === role))),
    others: labelled.flatMap((file) =>
      READ_FIRST.includes(file.role) ? [] : { ...file, label: `${file.label} · ${file.name}` },
    ),
  };
}

export const asViewable = (file: FileReport, label: string): Viewable => ({
  ...file,
  label,
  name: file.path.slice(file.path.lastIndexOf('/') + 1),
});

function factsOf({ no, holder, source, times, digest }: Manifest): Fact[] {
  return [
    [TEXTS.no, no],
    [
      TEXTS.holder,
      holder.nameVerified
        ? holder.name
        : fill(TEXTS.unverified, { name: holder.name, caution: NAME_UNVERIFIED }),
    ],
    [TEXTS.method, wordsFor(METHOD_TEXTS, source.method)],
    [TEXTS.source, source.url ?? source.fileName],
    [TEXTS.time, beijingTime(times.finishedAt)],
    [inEachLocale(() => 'SHA-256'), digest?.sha256],
    [inEachLocale(() => 'SM3'), digest?.sm3],
  ];
}

function limitsOf({ manifest, outsideProofs = [] }: Report): Text[] {
  const proofs = outsideProofs.map((proof) =>
    fill(TEXTS.proof, {
      kind: OUTSIDE_PROOF_TEXTS[proof.kind],
      party: nameParty(proof),
      time: beijingTime(proof.time),
    }),
  );
  const limit = manifest && wordsFor(METHOD_LIMIT_TEXTS, manifest.source.method);
  return [...proofs, ...(proofs.length > 0 ? [OWN_TIME_ONLY] : []), ...(limit ? [limit] : [])];
}

interface Props {
  /** On an intact package. */
  report?: Report;
  /** The exhibit's intact files in its bundle. */
  papers?: FileReport[];
  facts?: Fact[];
}

export function Evidence({ report, papers = [], facts = [] }: Props) {
  const t = useText();
  const [position, setPosition] = useState(0);
  const manifest = report?.manifest;
  const { first, others } = sealedFiles(manifest?.files ?? [], t);
  const { exhibit, disc, document } = TEXTS;
  const filed = numbered(
    papers.map((file) =>
      asViewable(file, t(wordsFor({ exhibit, disc, document }, file.role) ?? TEXTS.papers)),
    ),
  );
  const observations = manifest?.source.observations;
  const all = [...first, ...filed, ...others];
  const file = all[position];
  const readingCopy = filed.find((one) => one.role === 'exhibit' && wayOf(one));
  const instead = file && first.includes(file) && readingCopy && (
    <>
      <p className="viewer-caution">{t(TEXTS.readingCopy)}</p>
      <Content file={readingCopy} />
    </>
  );
  const buttons = (files: Viewable[], label: string) => (
    <div className="viewer-tabs" role="group" aria-label={label}>
      {files.map((one) => (
        <button
          key={all.indexOf(one)}
          type="button"
          aria-pressed={one === file}
          onClick={() => setPosition(all.indexOf(one))}
        >
          {plainLine(one.label)}
        </button>
      ))}
    </div>
  );
  return (
    <div className="viewer-evidence">
      <div>
        <Facts facts={[...facts, ...(manifest ? factsOf(manifest) : [])]} />
        <Lines className="viewer-caution" texts={manifest?.warnings ?? []} />
        {observations && <Lines className="viewer-note" texts={[OBSERVATIONS_TITLE, ...observations]} />}
        <Lines className="viewer-note" texts={report ? limitsOf(report) : []} />
      </div>
      <div>
        {manifest?.files.length === 0 && <p>{t(TEXTS.digestOnly)}</p>}
        {buttons([...first, ...filed], t(TEXTS.sealed))}
        {file && (
          <Content
            key={position}
            file={file}
            isPhone={manifest?.source.device === 'phone'}
            instead={instead}
          />
        )}
        {others.length > 0 && (
          <Fold className="viewer-fold" summary={t(TEXTS.others, { count: others.length })}>
            {buttons(others, t(TEXTS.others, { count: others.length }))}
          </Fold>
        )}
      </div>
    </div>
  );
}
