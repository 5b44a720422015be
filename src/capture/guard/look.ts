import { once } from 'node:events';
import { isIP } from 'node:net';
import { connect } from 'node:tls';
import { withTimeLimit } from '../shared/time';
import { CaptureFault, reasonOf, warning, type CaptureWarning } from '../shared/warnings';
import { connectChecked, type EgressPolicy } from './connect';
import { targetOf } from './policy';

const LOOK_MS = 30_000;

export interface HostLook {
  at: string;
  host: string;
  /** The DNS answers. None if the host is an address, or if the guard refused them. */
  addresses: string[];
  connectedTo?: string;
  certificate?: { subject: string; issuer: string; sha256: string; validated: boolean; der: string };
  fault?: CaptureWarning;
}

/** Resolves a URL's host and reads its TLS certificate, through the guard. It sends no request. */
export async function lookAtHost(
  address: string,
  policy: EgressPolicy,
  stopping: AbortSignal,
): Promise<HostLook> {
  const url = new URL(address);
  const target = targetOf(url);
  const look: HostLook = { at: new Date().toISOString(), host: target.host, addresses: [] };
  async function visit(signal: AbortSignal) {
    let addresses: string[] = [];
    const { socket, address: connectedTo } = await connectChecked(target, policy, {
      signal,
      onResolved: (answers) => (addresses = answers),
    });
    // Only now: the answers for a refused name would map the operator's own network.
    Object.assign(look, { addresses, connectedTo });
    try {
      if (url.protocol !== 'https:') return;
      const servername = isIP(target.host) ? undefined : target.host;
      const secure = connect({ socket, host: target.host, servername, rejectUnauthorized: false });
      await once(
        secure.on('error', () => undefined),
        'secureConnect',
        { signal },
      );
      const { subject, issuer, fingerprint256, raw } = secure.getPeerCertificate();
      look.certificate = {
        subject: String(subject?.CN ?? subject?.O ?? ''),
        issuer: String(issuer?.CN ?? issuer?.O ?? ''),
        sha256: fingerprint256.replaceAll(':', '').toLowerCase(),
        validated: secure.authorized,
        der: raw.toString('base64'),
      };
    } finally {
      socket.destroy();
    }
  }
  try {
    await withTimeLimit(LOOK_MS, visit, stopping);
  } catch (error) {
    stopping.throwIfAborted();
    look.fault =
      error instanceof CaptureFault
        ? error.warning
        : warning('unreachable', { target: target.authority, reason: reasonOf(error) });
  }
  return look;
}
