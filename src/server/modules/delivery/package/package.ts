import { sign } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import {
  decodePem,
  encodeAnchor,
  encodeChecksums,
  encodePackageSignature,
  ENTRY,
  outsideEntry,
  sha256Hex,
  toBytes,
} from '#proof';
import type { Db } from '../../../db/database';
import type { Person } from '../../../http/call';
import { PATHS } from '../../../paths';
import type { Uses } from '../../../services';
import {
  custodyLines,
  loadProofs,
  readChecked,
  recordDownload,
  type Proofs,
  type SealedRow,
} from '../../evidence';
import { proveInclusion } from '../../log';
import { currentCertificate } from '../certificate/editions';
import { PROCESS_ENTRY, signedProcessStatement } from '../process/statement';
import { sealedFiles } from '../sealed-files';

export type PackageServices = Uses<'db' | 'blobs' | 'keyring' | 'config' | 'logger'>;

/** Which entries a package makes of the custody chain's lines. */
export type CustodyEntries = (lines: string[]) => [path: string, lines: string[]][];

const wholeChain: CustodyEntries = (lines) => [[ENTRY.custody, lines]];

type Entry = [path: string, content: Uint8Array];

/** The package's files for what trust services have given so far. */
async function outsideEntries(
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

async function papersOf(services: PackageServices, row: SealedRow) {
  const { pdf: certificate } = await currentCertificate(services, row);
  return { certificate, statement: await signedProcessStatement(services, row) };
}

type Papers = Awaited<ReturnType<typeof papersOf>>;

async function proofEntries(
  services: PackageServices,
  row: SealedRow,
  custodyEntries: CustodyEntries,
  { certificate, statement }: Papers,
): Promise<Entry[]> {
  const { db } = services;
  const proofs = await loadProofs(db, row);
  const { position, timestamp } = proofs;
  const custody = custodyEntries(await custodyLines(db, row.id));
  return [
    [ENTRY.manifest, toBytes(row.manifest)],
    [ENTRY.certificate, certificate],
    ...(statement ? [[PROCESS_ENTRY, statement.content] satisfies Entry] : []),
    [ENTRY.readme, await readFile(PATHS.packageReadme)],
    [ENTRY.verifier, await readFile(PATHS.verifier)],
    [ENTRY.timestamp, timestamp.response],
    [ENTRY.timestampChain, toBytes(timestamp.chainPem)],
    [ENTRY.inclusionProof, toBytes(await proveInclusion(db, position.index, position.checkpoint))],
    [ENTRY.logKey, toBytes(`${position.log.verifierKey}\n`)],
    ...custody.map(([path, lines]): Entry => [path, toBytes(`${lines.join('\n')}\n`)]),
    ...(await outsideEntries(db, proofs)),
  ];
}

export function signWithPackageKey({ keyring }: Uses<'keyring'>, content: Uint8Array) {
  const { publicPart, privateKey } = keyring.package;
  return encodePackageSignature(decodePem('PUBLIC KEY', publicPart)[0], sign(null, content, privateKey));
}

/** Assembles the package as a stream whose length is known. Each file is opened only when the stream reaches it. */
export async function assemblePackage(
  services: PackageServices,
  row: SealedRow,
  custodyEntries = wholeChain,
): Promise<{ content: Readable; bytes: number; papers: Papers }> {
  const evidence = await sealedFiles(services, row);
  // The certificate comes first, so that the package holds every proof that it names.
  const papers = await papersOf(services, row);
  const entries = await proofEntries(services, row, custodyEntries, papers);
  const checksums = toBytes(
    encodeChecksums([
      ...entries.map(([path, content]) => ({ path, sha256: sha256Hex(content) })),
      ...evidence,
    ]),
  );
  const signature = signWithPackageKey(services, checksums);
  entries.push([ENTRY.checksums, checksums], [ENTRY.signature, toBytes(signature)]);

  const zip = new ZipFile();
  const content = zip.outputStream as PassThrough;
  zip.on('error', (error: Error) => content.destroy(error));
  // Stored, not deflated: most evidence is compressed already, and the length must be known in advance.
  const options = { compress: false, mtime: row.sealedAt, mode: 0o100644 };
  for (const [path, bytes] of entries) zip.addBuffer(Buffer.from(bytes), path, options);
  let reading: Readable | undefined;
  content.once('close', () => reading?.destroy());
  for (const file of evidence) {
    zip.addReadStreamLazy(file.path, { ...options, size: file.bytes }, (provide) => {
      reading = readChecked(services, file).once('error', (error) => content.destroy(error));
      provide(null, reading);
    });
  }
  const bytes = await new Promise<number>((resolve) => zip.end(undefined, resolve as () => void));
  return { content, bytes, papers };
}

/** The download is recorded first, so that a package holds the event of its own download. */
export async function handOutPackage(
  services: PackageServices,
  row: SealedRow,
  actor: Person,
  custodyEntries?: CustodyEntries,
) {
  await sealedFiles(services, row);
  const name = `${row.no}.zip`;
  await recordDownload(services.db, row.id, actor, name);
  return { name, ...(await assemblePackage(services, row, custodyEntries)) };
}
