// Checks that each signature is sound and is about this manifest, and whether the user trusts its key.
import { sha256 } from '@noble/hashes/sha2.js';
import { FormatError, sameBytes, sha256Hex, toText } from '../bytes';
import { openCertificate } from '../certificate';
import { encodeLogKey, openCheckpoint, parseInclusionProof, parseLogKey } from '../checkpoint';
import { parseCustody, parseCustodyExtract } from '../custody';
import { parseManifest } from '../manifest';
import { leafHash, verifyInclusion } from '../merkle';
import { CUSTODY_EXTRACT, ENTRY } from '../package/layout';
import { openPackageSignature } from '../package/checksums';
import { decodePem } from '../pki/pem';
import { openTimestamp } from '../timestamp';
import { trustedAuthority } from '../trust';
import { finding, result, type CheckResult } from './report';
import type { OpenedPackage } from './opened-package';

const asIs = (content: Uint8Array) => content;

function ensure(condition: boolean): void {
  if (!condition) throw new FormatError('The proof is about other evidence');
}

export function checkSignature(
  opened: OpenedPackage,
  signedFile: string = ENTRY.checksums,
  signatureFile: string = ENTRY.signature,
): CheckResult {
  const signed = opened.readOrSkip(signedFile, asIs);
  const key = opened.readOrFail(signatureFile, (content) => openPackageSignature(toText(content), signed));
  opened.signer = sha256Hex(key);
  const trusted = opened.trust?.signers.some(({ publicKey }) =>
    sameBytes(decodePem('PUBLIC KEY', publicKey)[0], key),
  );
  return trusted ? result('passed', finding('signerTrusted')) : result('untrusted', finding('signerUnknown'));
}

const readLogKey = (content: Uint8Array) => parseLogKey(toText(content).trimEnd());

/** A court bundle has these under other names. */
type LogEntries = Record<'manifest' | 'logKey' | 'inclusionProof', string>;

/** Reads a file that must prove the manifest to be under a checkpoint of the package's log. */
export function examineInclusion(opened: OpenedPackage, file: string, entries: LogEntries = ENTRY) {
  const leaf = leafHash(opened.readOrSkip(entries.manifest, sha256));
  const key = opened.readOrSkip(entries.logKey, readLogKey);
  return opened.readOrFail(file, (content) => {
    const proof = parseInclusionProof(toText(content));
    ensure(verifyInclusion(leaf, proof.index, proof.hashes, openCheckpoint(proof.note, key)));
    return proof;
  });
}

export function checkLog(opened: OpenedPackage, entries: LogEntries = ENTRY): CheckResult {
  const key = opened.readOrFail(entries.logKey, readLogKey);
  const { index } = examineInclusion(opened, entries.inclusionProof, entries);
  const values = { origin: key.origin, index };
  return opened.trust?.logs.some((log) => log.key === encodeLogKey(key))
    ? result('passed', finding('logTrusted', values))
    : result('untrusted', finding('logUnknown', values));
}

/** Reads a timestamp over the manifest, and finds its authority among those that the user trusts. */
export function examineTimestamp(opened: OpenedPackage, file: string, chainFile: string) {
  const manifest = opened.readOrSkip(ENTRY.manifest, asIs);
  const chainPem = opened.readOrFail(chainFile, toText);
  const { time, chain } = opened.readOrFail(file, (content) => openTimestamp(content, manifest, chainPem));
  const authority = trustedAuthority(opened.trust, chain);
  const values = { time: time.toISOString(), authority: authority?.name ?? chain[0]?.subject ?? '' };
  return { time, authority, values };
}

export function checkTimestamp(opened: OpenedPackage): CheckResult {
  const { time, authority, values } = examineTimestamp(opened, ENTRY.timestamp, ENTRY.timestampChain);
  opened.times.stated.push(time);
  if (!authority) return result('untrusted', finding('timeUnknown', values));
  return result('passed', finding(authority.selfIssued ? 'timeSelfIssued' : 'timeTrusted', values));
}

export function checkCustody(opened: OpenedPackage): CheckResult {
  const { no } = opened.readOrSkip(ENTRY.manifest, parseManifest);
  const digest = opened.readOrSkip(ENTRY.manifest, sha256Hex);
  const chain = opened.readOrFail(ENTRY.custody, (content) => {
    const events = parseCustody(toText(content));
    ensure(events.every((event) => event.no === no));
    ensure(events.some(({ event, detail }) => event === 'sealed' && detail === digest));
    return events;
  });
  const later = opened.entry(CUSTODY_EXTRACT)
    ? opened.readOrFail(CUSTODY_EXTRACT, (content) => {
        const events = parseCustodyExtract(toText(content));
        ensure(events.every((event, at) => event.no === no && event.seq === chain.length + at));
        return events;
      })
    : [];
  const marked = [...chain, ...later].filter(({ actor }) => actor?.operatorAccess);
  const findings = [finding('custodyUnbroken', { count: chain.length })];
  if (later.length > 0)
    findings.push(finding('custodyExtract', { count: later.length, file: CUSTODY_EXTRACT }));
  if (marked.length > 0) findings.push(finding('custodyMarked', { count: marked.length }));
  return result('passed', ...findings);
}

export function checkCertificate(opened: OpenedPackage): CheckResult {
  const digest = opened.readOrSkip(ENTRY.manifest, sha256Hex);
  opened.readOrFail(ENTRY.certificate, (content) =>
    ensure(openCertificate(content).manifestSha256 === digest),
  );
  return result('passed', finding('certificateMatches'));
}
