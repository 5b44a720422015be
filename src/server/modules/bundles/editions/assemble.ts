// One build, from the exhibits to the stored files. It is loaded when first needed, since it brings the PDF libraries.
import { readFile } from 'node:fs/promises';
import type { BuiltExhibit } from '#generated/types';
import { BUNDLE_VIEWER } from '#proof';
import { signPdf } from '../../../pdf/sign';
import { PATHS } from '../../../paths';
import type { Uses } from '../../../services';
import { describeProcess, renderProcessStatements } from '../../delivery';
import { describeProof, loadProofs } from '../../evidence';
import { namingFaults, type LeafServices } from '../exhibits/leaves';
import { defaultsOf } from '../exhibits/survey';
import { declarationOf } from '../papers/declaration';
import { listAsDocx, listAsPdf } from '../papers/evidence-list';
import { guideOf } from '../papers/guide';
import { rangeOf, type Listed } from '../papers/listed';
import type { Built } from '../tables';
import { listOriginals } from './originals';
import { ownPages, titleOf } from './pages';
import { planVolumes, spanOf, type Plan } from './plan';
import { prepareExhibit, type Candidate, type Prepared } from './prepare';
import type { EditionIdentity } from './register';
import { stemOf } from './edition-files';
import { bindApart, bindVolume, stampOf, type BuildContext } from './volumes';

export type BuildServices = LeafServices & Uses<'config'>;

/** Takes how much is done, from 0 to 1. It throws if the build has been stopped. */
export type Progress = (done: number) => Promise<void>;

/** About what a package adds to its evidence. */
const PACKAGE_BYTES = 1_000_000;

function placeOf({ content, annex, volumes }: Plan, number: number) {
  const [first = 0, last = 0] = spanOf(content, number) ?? [];
  const [from = 0, to = 0] = [first, last].map(
    (page) => volumes.find(({ lastPage }) => page <= lastPage)?.number,
  );
  const lines = [
    rangeOf(first, last),
    volumes.length > 1 && `第 ${rangeOf(from, to)} 册`,
    spanOf(annex, number) && `证书：${spanOf(annex, number)?.[0]}`,
  ];
  return { firstPage: first, lastPage: last, place: lines.filter(Boolean).join('\n') };
}

function closingOf({ comparison, annex, volumes }: Plan) {
  const where = (name: string, span?: [number, number]) =>
    span ? `${name}在第 ${rangeOf(...span)} 页。` : '';
  const whole = `证据册共 ${volumes.length} 册、${volumes.at(-1)?.lastPage} 页。`;
  return `${whole}${where('侵权比对表', spanOf(comparison))}${where('保全证书', spanOf(annex))}`;
}

function vouchersOf(listed: Listed[]) {
  const parties = listed.flatMap(({ independentParties }) =>
    independentParties ? [independentParties] : [],
  );
  return {
    independentParties: [...new Set(parties.flat())],
    unvouched: parties.filter(({ length }) => length === 0).length,
  };
}

/** What an edition has and a preview lacks, beside the exhibits' own files. */
async function addPapers(
  services: BuildServices,
  context: BuildContext,
  identity: EditionIdentity,
  exhibits: Prepared[],
  listed: Listed[],
) {
  const { output, arrangement, key } = context;
  const hasDocuments = output.files.some(({ role }) => role === 'document');
  await output.store(
    { path: '3-核验说明.pdf', role: 'guide' },
    await guideOf({ ...identity, ...vouchersOf(listed), hasDocuments }),
  );
  if (arrangement.withDeclaration)
    await output.store(
      { path: '4-declaration-unsigned.pdf', role: 'declaration' },
      await declarationOf(arrangement, listed, identity.platform),
    );
  const entries = [];
  for (const one of exhibits) {
    const statement =
      one.subject.record &&
      (await describeProcess(services, one.subject.record, { withoutDetails: one.isKeptBack }));
    if (statement) entries.push({ heading: titleOf(one), statement });
  }
  if (entries.length > 0) {
    const pdf = await renderProcessStatements({ subject: `证据册 ${stampOf(identity)}`, entries });
    const signed = await signPdf(pdf, key, {
      name: 'Yinzheng',
      reason: stampOf(identity),
      at: identity.issuedAt,
    });
    await output.store({ path: '5-取证过程及清洁性说明.pdf', role: 'statement' }, signed);
  }
  await output.store({ path: BUNDLE_VIEWER, role: 'viewer' }, await readFile(PATHS.verifier));
}

export async function assemble(
  services: BuildServices,
  context: BuildContext,
  candidates: Candidate[],
  progress: Progress,
): Promise<Built> {
  const { arrangement, output, identity } = context;
  const count = candidates.length;
  const exhibits: Prepared[] = [];
  for (const candidate of candidates) {
    exhibits.push(
      await namingFaults(services, candidate.exhibit.name, () =>
        prepareExhibit(services, context, arrangement, candidate),
      ),
    );
    await progress((0.5 * exhibits.length) / count);
  }
  const plan = await planVolumes(context, arrangement, exhibits);
  for (const volume of plan.volumes) {
    await bindVolume(context, plan, volume);
    await progress(0.5 + (0.2 * volume.number) / plan.volumes.length);
  }

  const [listed, built]: [Listed[], BuiltExhibit[]] = [[], []];
  for (const one of exhibits) {
    const { number, exhibit, subject, notes, withoutOriginal } = one;
    const { name, proves, group } = exhibit;
    const { record } = subject;
    const stem = `分项证据/${stemOf(number, count, name)}`;
    const own = identity ? await bindApart(context, 'exhibit', stem, ownPages(one, plan.content)) : [];
    const { disc, documents } = await listOriginals(services, output, one, exhibits);
    const { place, ...span } = placeOf(plan, number);
    const cited = documents.filter(({ document }) => document.kind === 'issued');
    const defaults = defaultsOf(subject);
    listed.push({
      ...{ number, name, proves, group, subject, notes, place },
      source: exhibit.source ?? defaults.source,
      form: exhibit.form ?? defaults.form,
      independentParties:
        record && describeProof(record, await loadProofs(services.db, record)).independentParties,
      references: subject.issued
        ? [subject.issued.title]
        : [...disc.map((path) => `文件见 ${path}`), ...cited.map(({ title }) => `另见${title}`)],
    });
    built.push({
      ...{
        number,
        name,
        proves,
        group,
        notes,
        ...span,
        no: record?.no,
        manifestSha256: record?.manifestSha256,
      },
      package: record && !withoutOriginal ? `packages/${record.no}.zip` : undefined,
      paths: [...own, ...disc, ...documents.map(({ path }) => path)],
    });
    await progress(0.7 + (0.25 * number) / count);
  }

  const list = [arrangement, listed, stampOf(identity), closingOf(plan)] as const;
  await output.store({ path: '1-证据目录.pdf', role: 'list' }, await listAsPdf(...list));
  if (identity) {
    await output.store({ path: '1-证据目录.docx', role: 'list' }, await listAsDocx(...list));
    await bindApart(context, 'comparison', '6-侵权比对表', plan.comparison);
    await addPapers(services, context, identity, exhibits, listed);
  }

  const files = output.files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const packaged = exhibits.flatMap(
    ({ subject, withoutOriginal }) => (!withoutOriginal && subject.record) || [],
  );
  const sizes = [
    ...files.map(({ bytes }) => bytes),
    ...packaged.map(({ bytes }) => (bytes ?? 0) + PACKAGE_BYTES),
  ];
  const { name, party, court, caseNo } = arrangement;
  const pages = plan.volumes.at(-1)?.lastPage ?? 0;
  return {
    contents: {
      name,
      party,
      court: court ?? undefined,
      caseNo: caseNo ?? undefined,
      pages,
      exhibits: built,
      files,
    },
    kept: output.kept,
    bytes: sizes.reduce((sum, bytes) => sum + bytes, 0),
    ...vouchersOf(listed),
  };
}
