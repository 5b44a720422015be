import { createWriteStream } from 'node:fs';
import { access, constants, mkdir, rename, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '#generated/sdk/client/index';
import { downloadPackage, getAttestation, type Attestation } from '#generated/sdk/index';
import { isRunning } from '#rules/progress';
import { errorCode, isDiskFull } from '../server';
import { dataOf } from './connection';
import { interruption } from './interrupt';
import { CommandError, setExitCode, WRONG_USAGE } from './output';

/** Sealing takes under a second, unless the server cannot write. */
const WAIT_FOR_SEAL_MS = 60_000;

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

export async function waitUntilSettled(
  client: Client,
  id: string,
  onChange?: (step: string) => void,
): Promise<Attestation> {
  let shown: string | undefined;
  let sealDeadline: number | undefined;
  for (let pause = 25; ; pause = Math.min(pause * 1.5, 250)) {
    const attestation = await dataOf(getAttestation({ client, body: { id } }));
    if (!isRunning(attestation)) return attestation;
    const step = attestation.status === 'uploading' ? 'sealing' : (attestation.stage ?? attestation.status);
    if (step !== shown) onChange?.((shown = step));
    if (step === 'sealing' && Date.now() > (sealDeadline ??= Date.now() + WAIT_FOR_SEAL_MS)) {
      throw new CommandError(
        `${attestation.no} is stored, but the server has not been able to seal it. It will keep trying; its log says what is wrong.`,
      );
    }
    await sleep(pause);
  }
}

function whyNotSaved(error: unknown, folder: string): string {
  if (error instanceof CommandError) return error.message;
  return isDiskFull(error)
    ? `The disk of ${folder} is full.`
    : `${folder} cannot be written (${String(errorCode(error))}).`;
}

/** Returns the package's path. A file under that name is always whole. */
export async function savePackage(client: Client, { no }: Attestation, folder: string): Promise<string> {
  const path = resolve(folder, `${no.replace(/[^\w-]/g, '_')}.zip`);
  const draft = `${path}.part`;
  try {
    const { response } = await downloadPackage({ client, path: { attestationNo: no }, parseAs: 'stream' });
    await pipeline(response.body ?? [], createWriteStream(draft, { flush: true }));
    await rename(draft, path);
    return path;
  } catch (error) {
    await rm(draft, { force: true });
    interruption.throwIfAborted();
    throw new CommandError(
      `${no} is sealed on the server, but its package was not saved. ${whyNotSaved(error, folder)}`,
    );
  }
}

/** Runs one item of many. A failure is printed and sets the exit code, and the rest go on. */
export async function reportingFailure<Result>(work: Promise<Result>, report: (message: string) => void) {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    setExitCode(1);
    report(error.message);
    return undefined;
  }
}
