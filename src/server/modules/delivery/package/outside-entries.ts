import { encodeAnchor, outsideEntry, toBytes } from '#proof';
import type { Db } from '../../../db/database';
import type { Proofs } from '../../evidence';
import { proveInclusion } from '../../log';

type Entry = [path: string, content: Uint8Array];

/** The package's files for what independent parties have given so far. */
export async function outsideEntries(
  db: Db,
  { position: { index }, outsideTimestamps, cosigned, anchored }: Proofs,
) {
  const entries = outsideTimestamps.flatMap(({ response, chainPem }, at): Entry[] => [
    [outsideEntry('timestamp', at + 1, 'tsr'), response],
    [outsideEntry('timestamp', at + 1, 'pem'), toBytes(chainPem)],
  ]);
  for (const [at, { checkpoint, cosignature }] of cosigned.entries()) {
    const proof = await proveInclusion(db, index, checkpoint);
    entries.push(
      [outsideEntry('witness', at + 1, 'tlog-proof'), toBytes(proof + cosignature.line)],
      [outsideEntry('witness', at + 1, 'vkey'), toBytes(`${cosignature.witnessKey}\n`)],
    );
  }
  for (const [at, { checkpoint, anchor }] of anchored.entries()) {
    entries.push(
      [outsideEntry('anchor', at + 1, 'tlog-proof'), toBytes(await proveInclusion(db, index, checkpoint))],
      [outsideEntry('anchor', at + 1, 'json'), toBytes(encodeAnchor(anchor))],
    );
  }
  return entries;
}
