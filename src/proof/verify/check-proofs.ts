// Checks that each signature is sound and is about this manifest, and whether the user trusts its key.
import { sha256 } from '@noble/hashes/sha2.js';
import { FormatError, sameBytes, sha256Hex, toText } from '../bytes';
import { openCertificate } from '../certificate';
import { encodeLogKey, openCheckpoint, parseInclusionProof, parseLogKey } from '../checkpoint';
import { parseCustody, parseCustodyExtract } from '../custody';
import { parseManifest } from '../manifest';
import { leafHash, verifyInclusion } from '../merkle';
import { CUSTODY_EXTRACT, ENTRY } from '../package/layout';
import { openPackageSignature } from '../package/seal';
import { decodePem } from '../pki/pem';
import { openTimestamp } from '../timestamp';
import { trustedAuthority } from '../trust';
import { finding, result, type CheckResult } from './report';
import type { Subject } from './subject';

const asIs = (content: Uint8Array) => content;

function ensure(condition: boolean): void {
  if (!condition) throw new FormatError('The proof is about other evidence');
}

export function checkSignature(subject: Subject): CheckResult {
  const checksums = subject.consult(ENTRY.checksums, asIs);
  const key = subject.examine(ENTRY.signature, (content) => openPackageSignature(toText(content), checksums));
  const trusted = subject.trust?.signers.some(({ publicKey }) =>
    sameBytes(decodePem('PUBLIC KEY', publicKey)[0], key),
  );
  return trusted ? result('passed', finding('signerTrusted')) : result('untrusted', finding('signerUnknown'));
}

const readLogKey = (content: Uint8Array) => parseLogKey(toText(content).trimEnd());

/** Reads a file that must prove the manifest to be under a checkpoint of the package's log. */
export function examineInclusion(subject: Subject, file: string) {
  const leaf = leafHash(subject.consult(ENTRY.manifest, sha256));
  const key = subject.consult(ENTRY.logKey, readLogKey);
  return subject.examine(file, (content) => {
    const proof = parseInclusionProof(toText(content));
    ensure(verifyInclusion(leaf, proof.index, proof.hashes, openCheckpoint(proof.note, key)));
    return proof;
  });
}

export function checkLog(subject: Subject): CheckResult {
  const key = subject.examine(ENTRY.logKey, readLogKey);
  const { index } = examineInclusion(subject, ENTRY.inclusionProof);
  const values = { origin: key.origin, index };
  return subject.trust?.logs.some((log) => log.key === encodeLogKey(key))
    ? result('passed', finding('logTrusted', values))
    : result('untrusted', finding('logUnknown', values));
}

export function checkTimestamp(subject: Subject): CheckResult {
  const manifest = subject.consult(ENTRY.manifest, asIs);
  const chainPem = subject.examine(ENTRY.timestampChain, toText);
  const { time, chain } = subject.examine(ENTRY.timestamp, (content) =>
    openTimestamp(content, manifest, chainPem),
  );
  subject.times.stated.push(time);
  const authority = trustedAuthority(subject.trust, chain);
  const values = { time: time.toISOString(), authority: authority?.name ?? chain[0]?.subject ?? '' };
  if (!authority) return result('untrusted', finding('timeUnknown', values));
  return result('passed', finding(authority.selfIssued ? 'timeSelfIssued' : 'timeTrusted', values));
}

export function checkCustody(subject: Subject): CheckResult {
  const { no } = subject.consult(ENTRY.manifest, parseManifest);
  const digest = subject.consult(ENTRY.manifest, sha256Hex);
  const chain = subject.examine(ENTRY.custody, (content) => {
    const events = parseCustody(toText(content));
    ensure(events.every((event) => event.no === no));
    ensure(events.some(({ event, detail }) => event === 'sealed' && detail === digest));
    return events;
  });
  const later = subject.entry(CUSTODY_EXTRACT)
    ? subject.examine(CUSTODY_EXTRACT, (content) => {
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

export function checkCertificate(subject: Subject): CheckResult {
  const digest = subject.consult(ENTRY.manifest, sha256Hex);
  subject.examine(ENTRY.certificate, (content) => ensure(openCertificate(content).manifestSha256 === digest));
  return result('passed', finding('certificateMatches'));
}
