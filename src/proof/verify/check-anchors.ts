// A package only states its anchor. Nothing but the chain itself can confirm it.
import { anchorData, chainIdOf, findOnChain, parseAnchor, type Anchor, type Rpc } from '../anchor';
import { outsideEntry } from '../package/layout';
import { examineInclusion } from './check-proofs';
import { finding, result, type CheckResult } from './report';
import type { OpenedPackage } from './opened-package';

interface Claim {
  file: string;
  anchor: Anchor;
  note: string;
}

async function confirm({ file, anchor, note }: Claim, rpc: Rpc | undefined): Promise<CheckResult> {
  if (!rpc) return result('untrusted', finding('anchorUnchecked', anchor));
  try {
    const asked = await chainIdOf(rpc);
    if (asked !== anchor.chainId)
      return result('untrusted', finding('anchorElsewhere', { ...anchor, asked }));
    const found = await findOnChain(rpc, anchor.transaction);
    if (!found) return result('unmet', finding('anchorNotFound', anchor));
    if (found.data !== anchorData(note)) return result('failed', finding('invalid', { file }));
    const { blockNumber, blockHash, confirmations } = found;
    const values = { ...anchor, blockNumber, confirmations, time: found.time.toISOString() };
    return blockHash === anchor.blockHash &&
      blockNumber === anchor.blockNumber &&
      found.time.getTime() === Date.parse(anchor.time)
      ? result('passed', finding('anchorConfirmed', values))
      : result('unmet', finding('anchorMoved', { ...values, stated: anchor.time }));
  } catch {
    return result('unmet', finding('anchorUnasked', anchor));
  }
}

/** A user who gives an RPC address expects an anchor on that chain, so a missing one is reported. */
export async function checkAnchors(opened: OpenedPackage, rpc: Rpc | undefined): Promise<CheckResult[]> {
  const claims = opened.forEachOutsideProof('anchor', (number): Claim => {
    const file = outsideEntry('anchor', number, 'json');
    const { note } = examineInclusion(opened, outsideEntry('anchor', number, 'tlog-proof'));
    return { file, anchor: opened.readOrFail(file, parseAnchor), note };
  });
  const results: CheckResult[] = [];
  for (const claim of claims) {
    const outcome = 'status' in claim ? claim : await confirm(claim, rpc);
    if ('anchor' in claim) {
      const { chainId, time } = claim.anchor;
      const isTrusted = outcome.status === 'passed';
      opened.outsideProofs.push({ kind: 'chain', party: String(chainId), time, isTrusted });
      if (isTrusted) opened.times.confirmed.push(new Date(time));
    }
    results.push(outcome);
  }
  const isNoneOnChain = rpc && results.every(({ status }) => status === 'untrusted');
  return isNoneOnChain ? [...results, result('unmet', finding('noAnchor'))] : results;
}
