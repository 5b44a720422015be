import { enums } from '#generated/enums';
import type { DictionaryEntry, DictionaryGroup } from '#generated/types';
import { apiPath } from '#rules/pages';
import type { Config } from '../../../config';
import { ApiError } from '../../../http/errors';
import type { Keyring } from '../../../keyring';
import type { Uses } from '../../../services';
import { PLATFORM_ERRORS } from '../errors';
import { getPlatform } from '../platforms';
import type { PlatformRow } from '../tables';
import { ACCESS } from './access';
import { BRANDING } from './branding';
import type { Entry, EntryGroups } from './entry';
import { PROVIDERS } from './providers';

const GROUPS = { ...BRANDING, ...ACCESS, ...PROVIDERS } satisfies Required<EntryGroups>;

type KeyIn<Group extends DictionaryGroup> = Group extends unknown
  ? keyof (typeof GROUPS)[Group] & string
  : never;
export type KeyedEntry = Entry & { key: string; group: DictionaryGroup };

export const ENTRIES: KeyedEntry[] = enums.DictionaryGroup.flatMap((group) =>
  Object.entries<Entry>(GROUPS[group]).map(([key, entry]) => ({ ...entry, key, group })),
);

/** The one entry that is a column of its own. */
export const NAME_KEY = 'platformServerName';

export const secretContext = (platformId: string, key: string) => `dictionary ${platformId} ${key}`;

const entriesIn = (group: DictionaryGroup) => ENTRIES.filter((entry) => entry.group === group);

const storedValue = (platform: PlatformRow, { key, fallback }: KeyedEntry) =>
  key === NAME_KEY ? platform.name : (platform.entries[key] ?? fallback);

/** A group's values, apart from its secrets. */
export function valuesOf<Group extends DictionaryGroup>(platform: PlatformRow, group: Group) {
  const values = entriesIn(group).map((entry) => [
    entry.key,
    entry.isSecret ? undefined : storedValue(platform, entry),
  ]);
  return Object.fromEntries(values) as Partial<Record<KeyIn<Group>, string>>;
}

export const isOn = (platform: PlatformRow, key: KeyIn<'access'>) =>
  valuesOf(platform, 'access')[key] === 'true';

export const isSetUp = (platform: PlatformRow, group: keyof typeof PROVIDERS) =>
  entriesIn(group).every((entry) => !entry.isNeeded || storedValue(platform, entry));

export const offersFaceCheck = (platform: PlatformRow) =>
  isOn(platform, 'faceCheck') && isSetUp(platform, 'alipay');

/** A way to pay is open when its flag is on and its provider is set up. */
export function paymentFlags(platform: PlatformRow) {
  const flags = valuesOf(platform, 'payment');
  const hasAlipay = isSetUp(platform, 'alipay') && Boolean(valuesOf(platform, 'alipay').alipaySellerId);
  const hasWechat = isSetUp(platform, 'wechatPay');
  return {
    alipay: hasAlipay && flags.alipay === 'true',
    wechat: hasWechat && flags.wechat === 'true',
    notaryAlipay: hasAlipay && flags.notaryAlipay === 'true',
    notaryWechat: hasWechat && flags.notaryWechat === 'true',
  };
}

/** A provider's settings with its secrets opened, or undefined while it is off. */
export function settingsOf<Group extends keyof typeof PROVIDERS>(
  { vault }: Keyring,
  platform: PlatformRow,
  group: Group,
) {
  if (!isSetUp(platform, group)) return undefined;
  const values = entriesIn(group).map((entry) => {
    const value = storedValue(platform, entry) ?? '';
    const open = () =>
      vault.decrypt(Buffer.from(value, 'base64'), secretContext(platform.id, entry.key)).toString();
    return [entry.key, entry.isSecret && value ? open() : value];
  });
  return Object.fromEntries(values) as Record<KeyIn<Group>, string>;
}

/** The same, for a call that cannot do without the provider. */
export async function requireSettings<Group extends keyof typeof PROVIDERS>(
  { db, keyring }: Uses<'db' | 'keyring'>,
  platformId: string,
  group: Group,
) {
  const settings = settingsOf(keyring, await getPlatform(db, platformId), group);
  if (!settings) throw new ApiError(PLATFORM_ERRORS.notOffered);
  return settings;
}

export const picturePath = ({ basePath }: Config, id: string) =>
  basePath + apiPath('getBrandingFile', { id });

export function describeEntry(config: Config, platform: PlatformRow, entry: KeyedEntry): DictionaryEntry {
  const { key, group, kind = 'text', label, help, isSecret = false, isNeeded = false } = entry;
  const stored = storedValue(platform, entry);
  const value = stored && kind === 'picture' ? picturePath(config, stored) : stored;
  return {
    key,
    group,
    kind,
    label,
    help,
    isSecret,
    isNeeded,
    isSet: Boolean(stored),
    value: isSecret ? undefined : value,
  };
}
