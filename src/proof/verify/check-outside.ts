// Checks what trust services added after sealing. Each proof is reported with its own time.
import { describeDelay, lateNotice } from '#rules/outside-texts';
import { sha256Hex, toText } from '../bytes';
import { outsideEntry } from '../package/layout';
import { encodeWitnessKey, openCosignature, parseWitnessKey } from '../witness';
import { examineInclusion, examineTimestamp } from './check-proofs';
import { finding, result, type CheckResult } from './report';
import type { OpenedPackage } from './opened-package';

/** Adds the trust file's demand. A service counts once, however many proofs it gave. */
function withDemand(
  opened: OpenedPackage,
  what: 'timestamps' | 'witnesses',
  results: CheckResult[],
  trusted: Set<string>,
) {
  const wanted = opened.trust?.require?.[what];
  if (!wanted) return results;
  const values = { wanted, count: trusted.size };
  const demand =
    trusted.size >= wanted
      ? result('passed', finding('demandMet', values))
      : result('unmet', finding('demandUnmet', values));
  return [...results, demand];
}

export function checkAuthorities(opened: OpenedPackage): CheckResult[] {
  const trusted = new Set<string>();
  const results = opened.forEachOutsideProof('timestamp', (number) => {
    const entry = (ending: 'tsr' | 'pem') => outsideEntry('timestamp', number, ending);
    const { time, authority, values } = examineTimestamp(opened, entry('tsr'), entry('pem'));
    if (!authority?.selfIssued) {
      const isTrusted = authority !== undefined;
      opened.outsideProofs.push({ kind: 'authority', party: values.authority, time: values.time, isTrusted });
    }
    if (!authority) return result('untrusted', finding('timeUnknown', values));
    if (authority.selfIssued) return result('untrusted', finding('timeSelfIssued', values));
    trusted.add(authority.name);
    opened.times.confirmed.push(time);
    return result('passed', finding('existedBy', values));
  });
  return withDemand(opened, 'timestamps', results, trusted);
}

export function checkWitnesses(opened: OpenedPackage): CheckResult[] {
  const trusted = new Set<string>();
  const results = opened.forEachOutsideProof('witness', (number) => {
    const key = opened.readOrFail(outsideEntry('witness', number, 'vkey'), (content) =>
      parseWitnessKey(toText(content).trimEnd()),
    );
    const file = outsideEntry('witness', number, 'tlog-proof');
    const { note } = examineInclusion(opened, file);
    const { time } = opened.readOrFail(file, () => openCosignature(note, key));
    const values = { time: time.toISOString(), witness: key.name };
    const isTrusted =
      opened.trust?.witnesses.some((witness) => witness.key === encodeWitnessKey(key)) ?? false;
    opened.outsideProofs.push({ kind: 'witness', party: key.name, time: values.time, isTrusted });
    if (!isTrusted) return result('untrusted', finding('witnessUnknown', values));
    // By key, because a cosignature does not cover the witness's name.
    trusted.add(sha256Hex(key.publicKey));
    opened.times.confirmed.push(time);
    return result('passed', finding('witnessTrusted', values));
  });
  return withDemand(opened, 'witnesses', results, trusted);
}

const earliest = (times: Date[]) => Math.min(...times.map(Number));

/** A backdated record can have valid outside proofs. The gap between their time and the stated one gives it away. */
export function checkDelay({ times: { stated, confirmed }, trust }: OpenedPackage): CheckResult[] {
  const most = trust?.require?.withinSeconds;
  const seconds = Math.max(0, (earliest(confirmed) - earliest(stated)) / 1000);
  const isKnown = stated.length > 0 && confirmed.length > 0;
  if (most === undefined) {
    const notice = isKnown && lateNotice(seconds);
    return notice ? [result('untrusted', finding('late', { notice }))] : [];
  }
  if (!isKnown) return [result('unmet', finding('delayUnknown', { most }))];
  return [
    result(seconds <= most ? 'passed' : 'unmet', finding('delay', { most, delay: describeDelay(seconds) })),
  ];
}
