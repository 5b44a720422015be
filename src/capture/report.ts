import { isSampleUrl } from '#rules/sample';
import { reportDerived } from './derived';
import { isArchivable } from './archive/warc';
import { targetOf } from './guard';
import { entriesFor } from './hosts-file';
import { header, type Exchange } from './network/exchange';
import { certificateValidated } from './review/network';
import { mainExchange, navigations, summarise, type Run } from './run';

export type CaptureReport = ReturnType<typeof buildReport>;

const SAMPLE_NOTE = {
  zh: '这是随产品附带的示例页面，由平台自身提供，未经过任何网络。',
  en: 'This is the sample page bundled with the product. The platform served it itself, with no network.',
};
const BODIES_NOTE = {
  zh: '存档中的响应内容和证书取自浏览器：内容已由浏览器解密、解压，并非线路上的原始字节。',
  en: 'Bodies and certificates come from the browser. Bodies are browser-decoded (decrypted and decompressed), not the bytes on the wire.',
};

export function buildReport(run: Run, outcome: 'complete' | 'partial', finishedAt: Date) {
  const { guard, log } = run;
  const summary = summarise(run);
  const bundledSample = guard.servedSample && isSampleUrl(summary.finalUrl ?? '');
  return {
    format: 'yinzheng-capture-report/1',
    url: run.request.url,
    ...summary,
    bundledSample,
    outcome,
    warnings: run.warnings.all,
    notes: bundledSample ? [SAMPLE_NOTE, BODIES_NOTE] : [BODIES_NOTE],
    requestedBy: run.request.requestedBy,
    startedAt: run.startedAt.toISOString(),
    finishedAt: finishedAt.toISOString(),
    limits: run.settings.limits,
    cleanliness: describeCleanliness(run),
    redirects: navigations(run).map((hop, index, chain) => ({
      at: hop.startedAt.toISOString(),
      url: hop.url,
      status: hop.answer?.status,
      reachedBy: describeCause(run, hop, chain[index - 1]),
    })),
    tls: describeTls(run),
    network: {
      bytesReceived: guard.bytesReceived,
      hosts: [...guard.hosts.values()],
      refusedAsUnrequested: [...guard.unrequested],
    },
    steps: run.steps,
    actions: log.actions,
    dialogs: log.dialogs,
    screenshots: run.tiles,
    frames: run.frames.map(({ file, frame }) => ({ file, url: frame.url })),
    downloads: run.downloads,
    derived: reportDerived(run.derived),
    requests: run.recorder.exchanges.map(describeExchange),
  };
}

function describeCleanliness(run: Run) {
  if (!run.environment) return null;
  const { hostsFile, clock } = run.environment;
  const hosts = [targetOf(run.url), ...run.guard.hosts.values()].map(({ host }) => host);
  return {
    ...run.environment,
    hostsFile: { ...hostsFile, entries: hostsFile.entries && entriesFor(hostsFile.entries, hosts) },
    clock: { ...clock, siteDateHeader: header(mainExchange(run)?.answer?.headers, 'date') ?? null },
  };
}

function describeCause({ log }: Run, hop: Exchange, previous: Exchange | undefined): string {
  if (!previous) return 'request';
  if (previous.state === 'redirected') return 'httpRedirect';
  return log.navigationReasons.get(hop.url) ?? 'unknown';
}

/** One entry for each certificate and verdict seen on an origin. */
function describeTls({ recorder, log }: Run) {
  const entries = recorder.exchanges.flatMap((exchange) => {
    const details = exchange.answer?.securityDetails;
    if (!details) return [];
    const { origin } = new URL(exchange.url);
    const seen = log.certificates.get(origin);
    return {
      origin,
      validated: certificateValidated(exchange),
      error: seen?.error,
      protocol: details.protocol,
      cipher: details.cipher,
      subject: details.subjectName,
      issuer: details.issuer,
      names: details.sanList,
      validFrom: new Date(details.validFrom * 1000).toISOString(),
      validTo: new Date(details.validTo * 1000).toISOString(),
      chain: seen?.chain ?? null,
    };
  });
  return [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()];
}

function describeExchange(exchange: Exchange) {
  const { url, method, type, state, error, answer, body } = exchange;
  return {
    at: exchange.startedAt.toISOString(),
    method,
    url,
    type,
    state,
    error,
    status: answer?.status,
    protocol: answer?.protocol,
    mediaType: answer?.mimeType,
    bytes: body?.bytes,
    truncated: body?.truncated || undefined,
    archived: isArchivable(exchange),
  };
}
