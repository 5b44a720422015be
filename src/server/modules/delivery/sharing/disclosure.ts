// What a share would reveal to its recipient. It is read from the sealed files, so it is right for old records too.
import { buffer } from 'node:stream/consumers';
import type { CustodyAction, Disclosure, Method, StoredFile } from '#generated/types';
import { parseCustodyEvent, type CustodyEvent } from '#proof';
import { photoClaims, type FileClaims } from '#reading';
import type { RemoteAction } from '#rules/remote-browser';
import type { Uses } from '../../../services';
import { custodyLines, evidenceFiles, manifestOf, nameOf, sealedFacts, type SealedRow } from '../../evidence';
import { readSealedJson } from '../sealed-files';
import { countShareable } from './custody';

/** The parts of a capture's or a recording's report that are about the holder or the server. */
interface Report {
  requestedBy?: { address?: string };
  signInOf?: string;
  cleanliness?: {
    system: { name: string; release: string };
    clock: { timeZone: string };
    dns: { configuredResolvers: string[] };
    proxy: { upstream: string | null };
    hostsFile: { entries?: { address: string; names: string[] }[] | null };
  } | null;
}

type Action = RemoteAction['action'];

const OPENS_LINK: Action[] = ['navigate', 'page', 'openTab', 'showTab', 'closeTab', 'showRow'];
const QUOTES_TEXT: Action[] = ['screenshot', 'choose', 'dialog'];
const MAY_BE_SIGNED_IN: Method[] = ['remoteBrowser', 'signedInBrowser', 'holderBrowser', 'guidedRecording'];

const distinct = (values: (string | null | undefined)[]) => [...new Set(values.flatMap((one) => one || []))];

function describeServer(setting: Report['cleanliness']): string[] {
  if (!setting) return [];
  const { system, clock, dns, proxy, hostsFile } = setting;
  return distinct([
    `${system.name} ${system.release}`,
    clock.timeZone,
    ...dns.configuredResolvers.map((resolver) => `DNS ${resolver}`),
    proxy.upstream,
    ...(hostsFile.entries ?? []).map(({ address, names }) => `hosts ${address} ${names.join(' ')}`),
  ]);
}

/** Cameras write their notes before the picture. */
const HEAD_BYTES = 4 * 1024 * 1024;

/** What the pictures' EXIF data says of whoever took them. */
async function describePhotos({ blobs }: Uses<'blobs'>, files: StoredFile[]): Promise<Disclosure['photo']> {
  const found: FileClaims[] = [];
  for (const { id, bytes } of files.filter(({ mediaType }) => mediaType.startsWith('image/'))) {
    const claims = await photoClaims(
      await buffer(blobs.read(id, { start: 0, end: Math.min(bytes, HEAD_BYTES) - 1 })),
    );
    if (claims) found.push(claims);
  }
  if (found.length === 0) return undefined;
  const all = (name: keyof FileClaims) =>
    distinct(found.map((claims) => claims[name])).join('\n') || undefined;
  return { position: all('position'), camera: all('device'), author: all('author') };
}

function describeCustody(events: CustodyEvent[]): Disclosure['custody'] {
  const ofKind = (...kinds: CustodyAction[]) =>
    events.filter(({ event }) => kinds.some((one) => one === event));
  const numbers = distinct(ofKind('submitted', 'withdrawn', 'retried').map(({ detail }) => detail));
  return {
    events: events.length,
    people: distinct(events.map(({ actor }) => actor?.name)),
    // Staff who work on an order open its evidence with the order's number as the reason.
    reasons: distinct(ofKind('opened').map(({ detail }) => detail)).filter((one) => !numbers.includes(one)),
    numbers,
    shares: ofKind('shared').length,
    extracted: events.length - countShareable(events),
  };
}

export async function describeDisclosure(
  services: Uses<'db' | 'blobs' | 'logger'>,
  row: SealedRow,
): Promise<Disclosure> {
  const { holder, actor, onBehalfOf, source } = manifestOf(row);
  const files = await evidenceFiles(services.db, row.id);
  const withRole = (wanted: StoredFile['role']) => files.filter(({ role }) => role === wanted);
  const report = await readSealedJson<Report>(services, withRole('report')[0]);
  const actions = (await readSealedJson<RemoteAction[]>(services, withRole('actions')[0])) ?? [];
  const detailsOf = (kinds: Action[]) =>
    actions.filter(({ action }) => kinds.includes(action)).map(({ detail }) => detail);
  return {
    name: nameOf(row),
    holderName: holder.name,
    actorName: actor.name,
    onBehalfOf,
    links: distinct([source.url, source.finalUrl, ...detailsOf(OPENS_LINK)]).filter(
      (link) => link !== 'about:blank',
    ),
    fileNames: distinct([
      source.fileName,
      ...detailsOf(['upload']),
      ...[...withRole('original'), ...withRole('download')].map(({ name }) => name),
    ]),
    notes: distinct(detailsOf(QUOTES_TEXT)),
    pasted: source.pasted,
    networkAddress: report?.requestedBy?.address,
    server: describeServer(report?.cleanliness),
    signedIn: MAY_BE_SIGNED_IN.some((method) => method === source.method),
    recordingNo: report?.signInOf,
    claims: sealedFacts(row).claims,
    photo: await describePhotos(services, withRole('original')),
    custody: describeCustody((await custodyLines(services.db, row.id)).map(parseCustodyEvent)),
  };
}
