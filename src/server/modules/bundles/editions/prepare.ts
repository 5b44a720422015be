// Makes one exhibit ready to be bound: its chosen pages with their marks, its certificate, and what is declared of it.
import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Exhibit } from '#generated/types';
import { hasMask, isStillKey, lacksOriginal, subjectIdOf } from '#rules/exhibits';
import { fill, inBoth, type Text } from '#rules/text';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import { currentCertificate } from '../../delivery';
import { readDocument, type Issued } from '../../judicial';
import { BUNDLE_ERRORS } from '../errors';
import { chosenStills, leavesOf, withStills, type Workspace, type LeafServices } from '../exhibits/leaves';
import { partsOf } from '../exhibits/parts';
import type { Subject } from '../exhibits/subjects';
import type { Survey } from '../exhibits/survey';
import { A4 } from '../print/geometry';
import { roomForLeaf } from '../print/split';
import type { MarkedLeaf, ReadyLeaf } from '../print/types';
import { maxBytesOf, type Arrangement } from '../tables';

const NOTES = {
  excerpt: {
    zh: '节选，收入 {total} 页中的 {count} 页。',
    en: 'An excerpt. Pages printed: {count} of {total}.',
  },
  incomplete: { zh: '有内容未能排印。', en: 'Some of its content is not printed.' },
  stills: { zh: '录像只收入若干画面。', en: 'Only stills of the video are printed.' },
  noted: {
    zh: '画面的说明为提交人所加，未经封存。',
    en: 'The notes on the stills were added by the party, and are not sealed.',
  },
  attached: {
    zh: '收入的是提交人自备的副本，平台未核对它与原件是否一致。',
    en: "The party's own copy is printed. The platform has not compared it with the original.",
  },
  box: { zh: '红框 {count} 处，为提交人所加。', en: 'Red boxes added by the party: {count}.' },
  mask: { zh: '有 {count} 处由提交人遮盖。', en: 'Places masked by the party: {count}.' },
  withoutOriginal: {
    zh: '提交人未附原件，无法凭本材料核验。',
    en: 'The party has left out the original, so this bundle cannot verify it.',
  },
} satisfies Record<string, Text>;

export interface Candidate {
  number: number;
  exhibit: Exhibit;
  subject: Subject;
  survey: Survey;
  /** What offices have issued about it. */
  issued: Issued[];
}

export interface Prepared extends Candidate {
  /** Decided, also where the exhibit leaves it open. */
  withoutOriginal: boolean;
  /** The party keeps something of it back, so the papers say no more of it than they must. */
  isKeptBack: boolean;
  leaves: ReadyLeaf[];
  certificate?: ReadyLeaf;
  notes: Text[];
}

type PrepareServices = LeafServices & Uses<'config'>;

/** The first page, which is the certificate itself. One that an office has countersigned takes its place. */
async function certificateOf(services: PrepareServices, folder: string, { subject, issued }: Candidate) {
  if (!subject.record) return undefined;
  const stamped = issued.findLast(({ document }) => document.kind === 'countersigned');
  const file = join(folder, 'certificate.pdf');
  await writeFile(
    file,
    stamped
      ? (await readDocument(services, stamped.document)).content
      : (await currentCertificate(services, subject.record)).pdf,
  );
  const label = inBoth(stamped ? '经机构加盖印章的保全证书' : '保全证书');
  return { key: 'certificate', label, ...A4, size: 'whole' as const, file, index: 0, marks: [] };
}

function markNotes(shown: MarkedLeaf[]) {
  const marks = shown.flatMap((leaf) => leaf.marks);
  return (['box', 'mask'] as const).flatMap((kind) => {
    const count = marks.filter((mark) => mark.kind === kind).length;
    return count > 0 ? fill(NOTES[kind], { count }) : [];
  });
}

export async function prepareExhibit(
  services: PrepareServices,
  within: Workspace,
  arrangement: Arrangement,
  candidate: Candidate,
): Promise<Prepared> {
  const { exhibit, subject, survey } = candidate;
  const { name, pages, marks = [] } = exhibit;
  const workspace = { ...within, folder: await mkdtemp(join(within.folder, 'exhibit-')) };
  const noteOf = new Map(survey.noted.map(({ key, note }) => [key, note]));
  const wanted = pages ?? [...noteOf.keys()];
  const parts = await partsOf(services, subject, survey);
  const stills = await chosenStills(services, workspace, { name, videos: survey.videos, keys: wanted });
  const laidOut = await leavesOf(services, workspace, subject, withStills(parts, stills));
  const withoutOriginal = lacksOriginal(exhibit, laidOut.leaves);
  const isKeptBack = withoutOriginal || hasMask(exhibit);

  const all = laidOut.leaves.map((leaf, at, { length }) => {
    const own = marks.filter(({ page }) => page === leaf.key);
    return {
      ...leaf,
      isPrivate: isKeptBack,
      // A label can hold a file's name, a note or a control's words. A still's holds only its time.
      label: isKeptBack && !leaf.isStill ? inBoth(`${at + 1}/${length}`) : leaf.label,
      // A note may spell out what the mask covers.
      note: hasMask({ marks: own }) ? undefined : noteOf.get(leaf.key),
      marks: own,
    };
  });
  const listed = all.filter(({ key }) => !isStillKey(key));
  const known = new Set(all.map(({ key }) => key));
  const isStale = (key: string) => !known.has(key) && !isStillKey(key);
  const compared = arrangement.comparisons
    .flatMap(({ own, accused }) => [own, accused])
    .filter(({ exhibitId }) => exhibitId === subjectIdOf(exhibit));
  if (
    [...wanted, ...marks.map(({ page }) => page)].some(isStale) ||
    compared.some(({ page }) => !known.has(page))
  )
    throw new ApiError(BUNDLE_ERRORS.pagesChanged, { name });
  const chosen = pages ? all.filter(({ key }) => pages.includes(key)) : all;

  const count = chosen.filter((leaf) => listed.includes(leaf)).length;
  const isOnlyStills = all.every(({ isStill }) => isStill);

  // The certificate has a picture of the evidence, which would show what the party has kept back.
  const withoutJpeg = isKeptBack || count < listed.length;
  const certificate = await certificateOf(services, workspace.folder, candidate);
  const leaves = [...chosen, ...(certificate ? [{ ...certificate, withoutJpeg }] : [])];
  const ready = await workspace.print(
    'makeReady',
    { leaves, maxBytes: roomForLeaf(maxBytesOf(arrangement)) },
    workspace.signal,
  );
  const notes = [
    ...(isKeptBack && survey.state === 'ready' && survey.losses.length > 0
      ? [NOTES.incomplete]
      : survey.losses),
    ...laidOut.notes,
    ...(survey.isAttached ? [NOTES.attached] : []),
    ...(all.some(({ isStill }) => isStill) ? [NOTES.stills] : []),
    ...(count < listed.length && !isOnlyStills ? [fill(NOTES.excerpt, { count, total: listed.length })] : []),
    ...(chosen.some(({ note }) => note) ? [NOTES.noted] : []),
    ...markNotes(chosen),
    ...(withoutOriginal ? [NOTES.withoutOriginal] : []),
  ];
  return {
    ...candidate,
    withoutOriginal,
    isKeptBack,
    leaves: ready.slice(0, chosen.length),
    certificate: ready[chosen.length],
    notes,
  };
}
