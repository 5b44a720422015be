import {
  BUNDLE_MEANINGS,
  cautionsOf,
  isLeftOut,
  LEFT_OUT,
  type BundleReport,
  type ExhibitReport,
  type FileReport,
} from '#proof';
import { plainLine } from '#rules/format';
import { fill, type Text } from '#rules/text';
import { useText } from '../../../locales/locale';
import { Checks } from './Checks';
import { Conclusion } from './Conclusion';
import { Content } from './Content';
import { asViewable, Evidence } from './Evidence';
import { lateNotices } from './PackageView';
import { Facts, Lines, Row } from './parts';
import { beijingTime } from './times';
import { whoVouchesFor } from './vouching';

const TEXTS = {
  checked: {
    zh: '全部 {count} 项证据和共 {pages} 页的证据册',
    en: '{count} {count, plural, one {exhibit} other {exhibits}} and {pages} {pages, plural, one {page} other {pages}} of volumes',
  },
  printedOnly: {
    zh: '{checked}（其中 {count} 项证据未附原件，只核对了打印件）',
    en: '{checked} (for {count} of the exhibits only the printed copy, as the original was left out)',
  },
  party: { zh: '提交人', en: 'Filed by' },
  court: { zh: '法院', en: 'Court' },
  caseNo: { zh: '案号', en: 'Case number' },
  issued: { zh: '签发', en: 'Issued' },
  edition: { zh: '第 {edition} 版，{time}', en: 'Edition {edition}, {time}' },
  exhibits: { zh: '证据（点击查看内容）', en: 'Exhibits (open one to see it)' },
  papers: { zh: '证据册及其他文件', en: 'Volumes and other papers' },
  exhibit: { zh: '证据{number}　{name}', en: 'Exhibit {number}: {name}' },
  page: { zh: '第 {first} 页', en: 'Page {first}' },
  pages: { zh: '第 {first}–{last} 页', en: 'Pages {first}–{last}' },
  group: { zh: '分组', en: 'Group' },
  proves: { zh: '证明目的（提交人所述）', en: 'What the party says it proves' },
  document: {
    zh: '这是机构出具的文书，没有证据包；这里核验的是文书的文件。',
    en: "This is an office's document, which has no package. Its files were checked.",
  },
  inBadVolume: {
    zh: '印有这项证据的那一册（{file}）未通过核验，请以这里显示的内容为准。',
    en: 'The volume that prints it ({file}) failed the check. Go by what is shown here.',
  },
} satisfies Record<string, Text>;

const pagesOf = ({ firstPage: first, lastPage: last }: { firstPage?: number; lastPage?: number }) =>
  first && last ? fill(first === last ? TEXTS.page : TEXTS.pages, { first, last }) : undefined;

function Exhibit({ exhibit, files }: { exhibit: ExhibitReport; files: FileReport[] }) {
  const t = useText();
  const { number, name, no, report, paths, firstPage, lastPage } = exhibit;
  const badVolumes = files.filter(
    (file) =>
      file.role === 'volume' &&
      file.fault &&
      (file.firstPage ?? 0) <= lastPage &&
      firstPage <= (file.lastPage ?? 0),
  );
  const notes = [
    ...badVolumes.map(({ path }) => fill(TEXTS.inBadVolume, { file: path })),
    ...exhibit.notes,
    ...(isLeftOut(exhibit) ? [LEFT_OUT] : []),
    ...(report?.manifest ? [...cautionsOf(report.manifest), ...lateNotices(report)] : []),
  ];
  const pages = pagesOf(exhibit);
  return (
    <Row
      name={t(TEXTS.exhibit, { number, name })}
      aside={pages && t(pages)}
      verdict={exhibit.verdict}
      faults={exhibit.faults.map(({ message }) => message)}
      notes={notes}
    >
      {!no && <Lines className="viewer-note" texts={[TEXTS.document]} />}
      <Evidence
        report={report}
        papers={files.filter(({ path, fault }) => paths.includes(path) && !fault)}
        facts={[
          [TEXTS.group, exhibit.group],
          [TEXTS.proves, exhibit.proves.replace(/\s+/g, ' ')],
        ]}
      />
      {report && <Checks report={report} sha256={report.manifestSha256} />}
    </Row>
  );
}

function Edition({ edition }: { edition: NonNullable<BundleReport['edition']> }) {
  const t = useText();
  const { exhibits, files } = edition;
  const papers = files.filter(
    ({ path, role, fault }) =>
      (role !== 'viewer' || fault) && !exhibits.some(({ paths }) => paths.includes(path)),
  );
  return (
    <>
      <h2>{plainLine(edition.name)}</h2>
      <Facts
        facts={[
          [TEXTS.party, edition.party],
          [TEXTS.court, edition.court],
          [TEXTS.caseNo, edition.caseNo],
          [
            TEXTS.issued,
            fill(TEXTS.edition, { edition: edition.edition, time: beijingTime(edition.issuedAt) }),
          ],
        ]}
      />
      <div>
        <h3>{t(TEXTS.exhibits)}</h3>
        {exhibits.map((exhibit, position) => (
          <Exhibit key={position} exhibit={exhibit} files={files} />
        ))}
      </div>
      <div>
        <h3>{t(TEXTS.papers)}</h3>
        {papers.map((file, position) => {
          const pages = pagesOf(file);
          return (
            <Row
              key={position}
              name={file.path}
              aside={pages && t(pages)}
              verdict={file.verdict}
              faults={file.fault && [file.fault.message]}
            >
              {!file.fault && <Content file={asViewable(file, file.path)} />}
            </Row>
          );
        })}
      </div>
    </>
  );
}

function whatWasChecked({ exhibits, pages }: NonNullable<BundleReport['edition']>): Text {
  const checked = fill(TEXTS.checked, { count: exhibits.length, pages });
  const count = exhibits.filter(isLeftOut).length;
  return count > 0 ? fill(TEXTS.printedOnly, { checked, count }) : checked;
}

export function BundleView({ report }: { report: BundleReport }) {
  const { edition } = report;
  const stated = edition && {
    ...edition,
    checked: whatWasChecked(edition),
    vouching: whoVouchesFor(edition.exhibits.flatMap((exhibit) => exhibit.report ?? [])),
  };
  return (
    <section className="viewer-report">
      <Conclusion report={report} meanings={BUNDLE_MEANINGS} stated={stated} />
      {edition && <Edition edition={edition} />}
      <Checks report={report} sha256={edition?.sha256} />
    </section>
  );
}
