import { fill, type Text } from '#rules/text';
import type { BundleExhibit, BundleFile } from './manifest';

export const BUNDLE_MEANINGS = {
  verified: {
    zh: '证据册及其中的证据完整，且由您信任的密钥签发。',
    en: 'The bundle and its evidence are intact, and were signed with keys that you trust.',
  },
  unknownSigner: {
    zh: '证据册内部一致，但任何人都能用自己的密钥制作这样的证据册。请到平台的查询页比对核对码，或使用平台的信任文件。',
    en: "The bundle agrees with itself, but anyone could make one with keys of their own. Compare its check code with the platform's query page, or use the platform's trust file.",
  },
  unconfirmed: {
    zh: '证据册完整，且由您信任的密钥签发，但有的证据缺少您所要求的独立证明。',
    en: 'The bundle is intact, and was signed with keys that you trust, but an exhibit lacks an independent confirmation that you asked for.',
  },
  altered: {
    zh: '这份证据册与签发时不一致。请勿采信下列各项，并向提交人索取原始的 ZIP 文件。',
    en: 'The bundle is not as it was issued. Do not rely on what is named below, and ask the party for the original ZIP file.',
  },
  unreadable: { zh: '未能完成核验。', en: 'It could not be checked.' },
} satisfies Record<string, Text>;

export const BUNDLE_FINDING_TEXTS = {
  unsignedBundle: {
    zh: '这份证据册没有 proof 文件夹，无法核验：它是未签发的预览，或该文件夹已被删除。',
    en: 'This court bundle has no folder proof, so it cannot be checked. It is an unsigned preview, or that folder was removed.',
  },
  laterBundle: {
    zh: '证据册的格式较新，需要更新版本的验证工具。',
    en: 'The bundle has a later format, which needs a newer verifier.',
  },
  severalBundles: {
    zh: '其中并列着多份证据册，请逐份核验。',
    en: 'It holds several court bundles side by side. Check each.',
  },
  bundleInside: {
    zh: '其中装有证据册 {file}，另有其他文件。请只选择该证据册；如果它在压缩包内，请先解压。',
    en: 'It has the court bundle {file} in it, beside other files. Choose that bundle alone, after unpacking if need be.',
  },
  listChanged: {
    zh: '证据册的清单（{file}）或其签名、日志证明已被改动或缺失，因此其中任何一项都无法确认。',
    en: "The bundle's manifest ({file}), its signature or its log proof was changed or is missing, so nothing in it can be confirmed.",
  },
  partChanged: { zh: '{what}已被改动：{file}', en: '{what} was changed: {file}' },
  partMissing: { zh: '缺少{what}：{file}', en: '{what} is missing: {file}' },
  partSwapped: {
    zh: '{what}被调换：{file} 的内容实际是{other}。',
    en: '{what} was swapped. What {file} holds is: {other}.',
  },
  partRenamed: {
    zh: '{file} 的名称变成了 {name}，内容未变。',
    en: '{file} is now named {name}. Its content is unchanged.',
  },
  otherSigner: {
    zh: '{what}与证据册不是用同一密钥签名的：{file}',
    en: "{what} was not signed with the bundle's key: {file}",
  },
  inPackage: { zh: '{what}：{fault}', en: '{what}: {fault}' },
  unconfirmable: {
    zh: '{what}未随附，无法确认所要求的独立证明。',
    en: '{what} was left out, so the proofs that you asked for cannot be confirmed.',
  },
  papersMatch: {
    zh: '{count} 个文件均与证据册的清单一致。',
    en: "{count, plural, one {The one file matches} other {All {count} files match}} the bundle's manifest.",
  },
  packagesMatch: {
    zh: '{count} 个证据包均完整，且正是清单所列的证据。',
    en: "{count, plural, one {The one package is intact, and holds} other {All {count} packages are intact, and hold}} the evidence that the bundle's manifest names.",
  },
} satisfies Record<string, Text>;

export const LEFT_OUT: Text = {
  zh: '提交人有意未随附证据包，所以核验结果只针对这项证据的打印件。',
  en: 'The party chose to leave out its package, so the verdict covers only its printed copy.',
};

const NAMES = {
  exhibit: { zh: '证据{number}“{name}”', en: 'exhibit {number} "{name}"' },
  package: { zh: '{exhibit}的证据包', en: 'The package of {exhibit}' },
  other: { zh: '另一份证据（{no}）', en: 'other evidence ({no})' },
  volume: { zh: '证据册第 {first}–{last} 页', en: 'The volume with pages {first}–{last}' },
  file: { zh: '文件', en: 'A file' },
} satisfies Record<string, Text>;

const ROLE_NAMES = new Map<string, Text>(
  Object.entries({
    list: { zh: '证据目录', en: 'The list of evidence' },
    guide: { zh: '核验说明', en: 'The guide to checking' },
    statement: { zh: '取证过程及清洁性说明', en: 'The statement of process' },
    comparison: { zh: '侵权比对表', en: 'The comparison table' },
    declaration: { zh: '声明书草稿', en: 'The draft declaration' },
    viewer: { zh: '查看页面', en: 'The viewer' },
    exhibit: { zh: '{exhibit}的分项文件', en: 'The PDF of {exhibit}' },
    disc: { zh: '{exhibit}的光盘文件', en: 'The disc file of {exhibit}' },
    document: { zh: '{exhibit}的文书', en: "An office's document for {exhibit}" },
  }),
);

const nameExhibit = ({ number, name }: BundleExhibit) => fill(NAMES.exhibit, { number, name });

export const namePackage = (exhibit: BundleExhibit) => fill(NAMES.package, { exhibit: nameExhibit(exhibit) });

export const nameOtherEvidence = (no: string) => fill(NAMES.other, { no });

/** What a judge calls a file: by its exhibit, or by its pages. */
export function nameFile({ path, role, firstPage, lastPage }: BundleFile, exhibits: BundleExhibit[]): Text {
  if (role === 'volume' && firstPage && lastPage)
    return fill(NAMES.volume, { first: firstPage, last: lastPage });
  const owner = exhibits.find(({ paths }) => paths.includes(path));
  const name = ROLE_NAMES.get(role) ?? NAMES.file;
  if (owner) return fill(name, { exhibit: nameExhibit(owner) });
  return name.en.includes('{exhibit}') ? NAMES.file : name;
}
