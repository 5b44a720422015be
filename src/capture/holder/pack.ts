// Turns a recorded page into what may leave the holder's browser. Every byte that is sent passes through here.
import { VISIT_FORMAT } from '#rules/extension';
import { callInFrame } from '../browser/frames';
import { framesToVisit } from '../browser/tab';
import { withoutCredentials } from '../network/credentials';
import { header, type Exchange } from '../network/exchange';
import { mainExchange, summarisePage } from '../run/run';
import { readStorage } from './in-page';
import type { HolderRun } from './record-page';
import type { SessionStep, Visit } from './visit';

type Source = Pick<Exchange, 'requestId' | 'url' | 'type' | 'startedAt' | 'response'>;

export interface PackedVisit {
  visit: Visit;
  /** In the order of `visit.contents`. */
  contents: Buffer[];
}

interface Facts extends Pick<Visit, 'code' | 'type'> {
  session?: SessionStep[];
  surroundings: Pick<Visit['surroundings'], 'userAgent' | 'timeZone' | 'isAutomated' | 'extensionVersion'>;
}

async function learnSecrets(run: HolderRun, exchanges: Exchange[], session: SessionStep[] = []) {
  const { passwords } = run.watched;
  const { tokens } = passwords;
  const frames = await framesToVisit(run.tab);
  const addresses = [run.url.href, run.window.url, ...[...frames, ...exchanges].map(({ url }) => url)].filter(
    (url) => /^https?:/.test(url),
  );
  const urls = [...new Set(addresses.map((url) => url.replace(/[?#].*/, '')))];
  for (const exchange of exchanges) tokens.learnExchange(exchange);
  const referrers = exchanges.flatMap(({ requestHeaders }) => header(requestHeaders, 'referer') ?? []);
  for (const url of new Set([...addresses, ...referrers, ...session.flatMap(({ detail }) => detail ?? [])])) {
    passwords.noteUnwatched(url);
    tokens.learnFrom(url);
  }
  for (const { role, name } of run.workspace.files)
    if (role === 'dom') tokens.learnFrom(run.workspace.read(name).toString());
  for (const frame of frames) {
    // A sandboxed frame has no storage.
    for (const [name, value] of await callInFrame(frame, readStorage).catch(() => []))
      tokens.learnEntry(name, value);
  }
  // Not caught: without the cookies, nobody could say that none is left in.
  for (const cookie of (await run.tab.session.send('Network.getCookies', { urls })).cookies)
    tokens.learnCookie(cookie);
  tokens.spareShown(run.frames.map(({ facts }) => facts?.text).join('\n'));
}

export async function packVisit(run: HolderRun, facts: Facts): Promise<PackedVisit> {
  const { workspace, watched, warnings, hasNetworkRecord } = run;
  const { passwords } = watched;
  const recorded = run.recorder.exchanges.filter(
    ({ type, body }) => hasNetworkRecord || (body && ['Stylesheet', 'Image', 'Font'].includes(type)),
  );
  await learnSecrets(run, [...run.recorder.exchanges, ...run.loadedFiles], facts.session);

  const contents = new Map<string, Buffer>();
  const edited: string[] = [];
  /** Content with a password is left out whole, as in the remote browser. */
  function keep(name: string, content: Buffer, from: Source, label: string) {
    if (passwords.areIn(content, from))
      return warnings.add('passwordWithheld', { url: passwords.hideIn(from.url) });
    const kept = passwords.tokens.hideInContent(content, from.response?.mimeType);
    if (kept !== content) edited.push(label);
    contents.set(name, kept);
  }

  const page = { requestId: '', url: run.window.url, type: 'Document', startedAt: new Date() };
  for (const { name, role } of workspace.files) {
    if (role === 'screenshot') contents.set(name, workspace.read(name));
    else keep(name, workspace.read(name), page, name);
  }
  const frames = run.frames.map(({ frame: { id, url }, file, snapshot }, index) => {
    const name = `snapshot-${index}`;
    const isKept = snapshot && !passwords.areIn(Buffer.from(JSON.stringify(snapshot)), page);
    if (isKept) contents.set(name, Buffer.from(JSON.stringify(passwords.hideInAll(snapshot))));
    return {
      id,
      url: url.slice(0, 8_000),
      file: contents.has(file) ? file : undefined,
      snapshot: isKept ? name : undefined,
    };
  });
  const exchanges = [...recorded, ...run.loadedFiles].map((given) => {
    const { body } = given;
    if (body) keep(body.path, watched.bodies.read(body.path), given, given.url);
    const { requestId, url, method, type, startedAt, requestHeaders, state, error, response } =
      passwords.hideInHead(withoutCredentials(given));
    return {
      ...{
        requestId,
        url,
        method,
        type,
        startedAt: startedAt.toISOString(),
        requestHeaders,
        state,
        error,
        response,
      },
      body: body && contents.has(body.path) ? { content: body.path, truncated: body.truncated } : undefined,
      isFromMemory: run.loadedFiles.includes(given) || undefined,
    };
  });

  const { finalUrl = run.window.url, title, httpStatus } = summarisePage(run);
  const visit = passwords.hideInAll<Omit<Visit, 'code' | 'contents'>>({
    format: VISIT_FORMAT,
    ...{ type: facts.type, url: run.url.href, finalUrl, title, httpStatus, page: run.page ?? 'error' },
    ...{ startedAt: run.startedAt.toISOString(), finishedAt: new Date().toISOString(), screen: run.screen },
    surroundings: {
      ...facts.surroundings,
      pageLoadedAt: run.window.loadedAt,
      siteAddress: mainExchange(run)?.response?.remoteIPAddress || undefined,
      wasInspected: watched.connection.wasInspected,
      isEditable: run.window.isEditable,
      isTranslated: run.window.isTranslated,
    },
    warnings: warnings.origins,
    steps: run.steps.map(({ observed: _observed, error: _error, ...step }) => step),
    actions: run.log.actions,
    session: facts.session,
    screenshots: run.tiles,
    lists: run.lists.map(({ file, area, rows }) => ({ file, area, rows: rows.length })),
    readings: run.derived.readings,
    ...{ frames, mainPictures: run.mainPictures, hasNetworkRecord, exchanges, edited },
  });
  const listed = [...contents].map(([name, { length }]) => ({ name, bytes: length }));
  return { visit: { ...visit, code: facts.code, contents: listed }, contents: [...contents.values()] };
}
