// Turns a recorded page into what may leave the holder's browser. Every byte that is sent passes through here.
import { VISIT_FORMAT } from '#rules/extension';
import { callInFrame } from '../browser/frames';
import { framesToVisit } from '../browser/tab';
import { withoutCredentials } from '../network/credentials';
import type { Exchange } from '../network/exchange';
import { Tokens } from '../passwords/tokens';
import { mainExchange, summarisePage } from '../run/run';
import { readStorage } from './in-page';
import type { HolderRun } from './record-page';
import type { SessionStep, Visit } from './visit';

const BINARY_TYPES = /^(image\/(?!svg)|video\/|audio\/|font\/|application\/(wasm|pdf|zip|font|x-font))/;

export interface PackedVisit {
  visit: Visit;
  /** In the order of `visit.contents`. */
  contents: Buffer[];
}

interface Facts extends Pick<Visit, 'code' | 'type'> {
  session?: SessionStep[];
  surroundings: Pick<Visit['surroundings'], 'userAgent' | 'timeZone' | 'isAutomated' | 'extensionVersion'>;
}

async function learnTokens(run: HolderRun, exchanges: Exchange[], session: SessionStep[] = []) {
  const tokens = new Tokens();
  const frames = await framesToVisit(run.tab);
  const addresses = [run.url.href, run.window.url, ...[...frames, ...exchanges].map(({ url }) => url)].filter(
    (url) => /^https?:/.test(url),
  );
  const urls = [...new Set(addresses.map((url) => url.replace(/[?#].*/, '')))];
  // Not caught: without the cookies, nobody could say that none is left in.
  for (const cookie of (await run.tab.session.send('Network.getCookies', { urls })).cookies)
    tokens.learnCookie(cookie);
  for (const frame of frames) {
    // A sandboxed frame has no storage.
    for (const [name, value] of await callInFrame(frame, readStorage).catch(() => []))
      tokens.learnEntry(name, value);
  }
  for (const { requestHeaders, response } of exchanges) {
    for (const [name, value] of Object.entries({ ...requestHeaders, ...response?.headers }))
      if (!/^(content-security|access-control|vary|link)/i.test(name)) tokens.learnEntry(name, value);
  }
  for (const text of [...addresses, ...session.flatMap(({ detail }) => detail ?? [])]) tokens.learnFrom(text);
  for (const { role, name } of run.workspace.files)
    if (role === 'dom') tokens.learnFrom(run.workspace.read(name).toString());
  tokens.spareShown(run.frames.map(({ facts }) => facts?.text).join('\n'));
  return tokens;
}

export async function packVisit(run: HolderRun, facts: Facts): Promise<PackedVisit> {
  const { workspace, watched, warnings, hasNetworkRecord } = run;
  const { passwords } = watched;
  const recorded = run.recorder.exchanges.filter(
    ({ type, body }) => hasNetworkRecord || (body && ['Stylesheet', 'Image', 'Font'].includes(type)),
  );
  const tokens = await learnTokens(run, [...run.recorder.exchanges, ...run.loadedFiles], facts.session);
  const hide = <Value>(value: Value): Value =>
    JSON.parse(JSON.stringify(value), (_, each: unknown) =>
      typeof each === 'string' && !each.startsWith('data:') ? tokens.hideIn(passwords.hideIn(each)) : each,
    ) as Value;

  const contents = new Map<string, Buffer>();
  const edited: string[] = [];
  /** Content with a password is left out whole, as in the remote browser. Says whether it is kept. */
  function keep(name: string, content: Buffer, from: Parameters<typeof passwords.areIn>[1], label: string) {
    if (passwords.areIn(content, from)) {
      warnings.add('passwordWithheld', { url: hide(from.url) });
      return false;
    }
    // Latin-1 gives back every other byte as it was, whatever the text's own encoding.
    const text = content.toString('latin1');
    const hidden = tokens.hideIn(text);
    if (hidden !== text) edited.push(label);
    contents.set(name, hidden === text ? content : Buffer.from(hidden, 'latin1'));
    return true;
  }

  const page = { requestId: '', url: run.window.url, type: 'Document', startedAt: new Date() };
  for (const { name, role } of workspace.files) {
    if (role === 'screenshot') contents.set(name, workspace.read(name));
    else keep(name, workspace.read(name), page, name);
  }
  const frames = run.frames.map(({ frame: { id, url }, file, snapshot }, index) => {
    const name = `snapshot-${index}`;
    const isKept = snapshot && !passwords.areIn(Buffer.from(JSON.stringify(snapshot)), page);
    if (isKept) contents.set(name, Buffer.from(JSON.stringify(hide(snapshot))));
    return {
      id,
      url: url.slice(0, 8_000),
      file: contents.has(file) ? file : undefined,
      snapshot: isKept ? name : undefined,
    };
  });
  const exchanges = [...recorded, ...run.loadedFiles].map((given) => {
    const { body, response: answer } = given;
    const content = body && watched.bodies.read(body.path);
    if (body && content) {
      if (BINARY_TYPES.test(answer?.mimeType ?? '')) contents.set(body.path, content);
      else keep(body.path, content, given, given.url);
    }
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
  const visit = hide<Omit<Visit, 'code' | 'contents'>>({
    format: VISIT_FORMAT,
    ...{ type: facts.type, url: run.url.href, finalUrl, title, httpStatus, page: run.page ?? 'error' },
    ...{ startedAt: run.startedAt.toISOString(), finishedAt: new Date().toISOString(), screen: run.screen },
    surroundings: {
      ...facts.surroundings,
      pageLoadedAt: run.window.loadedAt,
      siteAddress: mainExchange(run)?.response?.remoteIPAddress || undefined,
      wasInspected: watched.connection.wasInspected,
      isEditable: run.window.isEditable,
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
