// Checks what independent parties added after sealing. Each proof is reported with its own time.
import { describeDelay, lateNotice } from '#rules/outside-texts';
import { sha256Hex, toText } from '../bytes';
import { ENTRY, outsideEntry } from '../package/layout';
import { openTimestamp } from '../timestamp';
import { trustedAuthority } from '../trust';
import { encodeWitnessKey, openCosignature, parseWitnessKey } from '../witness';
import { examineInclusion } from './check-proofs';
import { finding, result, type CheckResult } from './report';
import type { Subject } from './subject';

/** Adds the trust file's demand. A party counts once, however many proofs it gave. */
function judged(
  subject: Subject,
  what: 'timestamps' | 'witnesses',
  results: CheckResult[],
  trusted: Set<string>,
) {
  const wanted = subject.trust?.require?.[what];
  if (!wanted) return results;
  const values = { wanted, count: trusted.size };
  const demand =
    trusted.size >= wanted
      ? result('passed', finding('demandMet', values))
      : result('unmet', finding('demandUnmet', values));
  return [...results, demand];
}

export function checkAuthorities(subject: Subject): CheckResult[] {
  const trusted = new Set<string>();
  const results = subject.eachOutside('timestamp', (number) => {
    const manifest = subject.consult(ENTRY.manifest, (content) => content);
    const chainPem = subject.examine(outsideEntry('timestamp', number, 'pem'), toText);
    const { time, chain } = subject.examine(outsideEntry('timestamp', number, 'tsr'), (content) =>
      openTimestamp(content, manifest, chainPem),
    );
    const authority = trustedAuthority(subject.trust, chain);
    const values = { time: time.toISOString(), authority: authority?.name ?? chain[0]?.subject ?? '' };
    if (!authority) return result('untrusted', finding('timeUnknown', values));
    if (authority.selfIssued) return result('untrusted', finding('timeSelfIssued', values));
    trusted.add(authority.name);
    subject.times.confirmed.push(time);
    return result('passed', finding('existedBy', values));
  });
  return judged(subject, 'timestamps', results, trusted);
}

export function checkWitnesses(subject: Subject): CheckResult[] {
  const trusted = new Set<string>();
  const results = subject.eachOutside('witness', (number) => {
    const key = subject.examine(outsideEntry('witness', number, 'vkey'), (content) =>
      parseWitnessKey(toText(content).trimEnd()),
    );
    const file = outsideEntry('witness', number, 'tlog-proof');
    const { note } = examineInclusion(subject, file);
    const { time } = subject.examine(file, () => openCosignature(note, key));
    const values = { time: time.toISOString(), witness: key.name };
    if (!subject.trust?.witnesses.some((witness) => witness.key === encodeWitnessKey(key))) {
      return result('untrusted', finding('witnessUnknown', values));
    }
    // By key, because a cosignature does not cover the witness's name.
    trusted.add(sha256Hex(key.publicKey));
    subject.times.confirmed.push(time);
    return result('passed', finding('witnessTrusted', values));
  });
  return judged(subject, 'witnesses', results, trusted);
}

const earliest = (times: Date[]) => Math.min(...times.map(Number));

/** A backdated record has true outside proofs. Only their distance from the stated time shows it. */
export function checkDelay({ times: { stated, confirmed }, trust }: Subject): CheckResult[] {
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
