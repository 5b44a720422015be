import { createWriteStream } from 'node:fs';
import { access, constants, mkdir, rename, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '#generated/sdk/client/index';
import { downloadPackage, getAttestation, type Attestation } from '#generated/sdk/index';
import { errorCode, isDiskFull } from '../server';
import { CommandError, WRONG_USAGE } from './output';

const RUNNING: Attestation['status'][] = ['queued', 'collecting', 'uploading'];

/** Checked before any work, so that a wrong --out costs nothing. */
export async function prepareFolder(folder: string) {
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new CommandError(
      `The folder ${folder} cannot be written (${String(errorCode(error))}).`,
      WRONG_USAGE,
    );
  }
}

export async function untilSettled(
  client: Client,
  id: string,
  onChange?: (step: string) => void,
): Promise<Attestation> {
  let shown: string | undefined;
  for (let pause = 25; ; pause = Math.min(pause * 1.5, 250)) {
    const attestation = (await getAttestation({ client, body: { id }, throwOnError: true })).data.data;
    if (!RUNNING.includes(attestation.status)) return attestation;
    const step = attestation.status === 'uploading' ? 'sealing' : (attestation.stage ?? attestation.status);
    if (step !== shown) onChange?.((shown = step));
    await sleep(pause);
  }
}

/** Returns the package's path. A file under that name is always whole. */
export async function savePackage(client: Client, { no }: Attestation, folder: string): Promise<string> {
  const path = resolve(folder, `${no.replace(/[^\w-]/g, '_')}.zip`);
  const draft = `${path}.part`;
  const { response } = await downloadPackage({
    client,
    path: { attestationNo: no },
    parseAs: 'stream',
    throwOnError: true,
  });
  try {
    await pipeline(response.body ?? [], createWriteStream(draft, { flush: true }));
    await rename(draft, path);
    return path;
  } catch (error) {
    await rm(draft, { force: true });
    const reason = isDiskFull(error)
      ? `the disk of ${folder} is full`
      : `the download broke off (${String(errorCode(error))})`;
    throw new CommandError(`${no} is sealed on the server, but its package was not saved: ${reason}.`);
  }
}

/** Runs one item of many. Its failure is told and sets the exit code, and the rest go on. */
export async function orReport<Result>(work: Promise<Result>, report: (message: string) => void) {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    process.exitCode = 1;
    report(error.message);
    return undefined;
  }
}
