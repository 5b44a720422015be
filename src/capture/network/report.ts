// The parts of a report that describe the network, for captures and for recordings.
import type { SeenCertificate } from '../browser/tab-events';
import { certificateValidated, isArchivable, type Exchange } from './exchange';

export const BODIES_NOTE = {
  zh: '存档中的响应内容和证书取自浏览器：内容已由浏览器解密、解压，并非线路上的原始字节。',
  en: 'Bodies and certificates come from the browser. Bodies are browser-decoded (decrypted and decompressed), not the bytes on the wire.',
};

/** One entry for each certificate and verdict seen on an origin. */
export function describeTls(exchanges: Exchange[], certificates?: Map<string, SeenCertificate>) {
  const entries = exchanges.flatMap((exchange) => {
    const details = exchange.response?.securityDetails;
    if (!details) return [];
    const { origin } = new URL(exchange.url);
    const seen = certificates?.get(origin);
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

export function describeExchange(exchange: Exchange) {
  const { url, method, type, state, error, response, body } = exchange;
  return {
    at: exchange.startedAt.toISOString(),
    method,
    url,
    type,
    state,
    error,
    status: response?.status,
    protocol: response?.protocol,
    mediaType: response?.mimeType,
    bytes: body?.bytes,
    truncated: body?.truncated || undefined,
    archived: isArchivable(exchange),
    edited: exchange.isEdited,
    byPlatform: exchange.byPlatform,
  };
}
