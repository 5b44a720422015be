import { existsSync } from 'node:fs';
import { getCheckup } from '#generated/sdk/index';
import type { CheckupFinding } from '#generated/types';
import { examineStopped, FolderInUseError, readConfig, readServerAddress, StartupError } from '../../server';
import { dataOf, withServer } from '../connection';
import { CommandError, print, printJson, setExitCode, WRONG_USAGE } from '../output';

const MARKS = { ok: 'ok', skipped: 'skipped', warning: 'WARNING', problem: 'PROBLEM' };

async function findingsOf(data: string | undefined): Promise<CheckupFinding[]> {
  const config = readConfig({ YINZHENG_DATA: data });
  if (!existsSync(config.dataDir))
    throw new CommandError(
      `${config.dataDir} does not exist. Name the server's folder with --data.`,
      WRONG_USAGE,
    );
  try {
    return await examineStopped(config);
  } catch (error) {
    if (!(error instanceof FolderInUseError && readServerAddress(config.dataDir))) throw error;
  }
  // The running server's own settings count, and they may differ from this shell's.
  return (await withServer({ data }, (client) => dataOf(getCheckup({ client })))).findings;
}

export async function doctor({ data, json }: { data?: string; json?: boolean }) {
  const findings = await findingsOf(data).catch((error: unknown): CheckupFinding[] => {
    if (!(error instanceof StartupError)) throw error;
    return error.message.split('\n').map((message) => ({ check: 'start-up', status: 'problem', message }));
  });
  if (findings.some(({ status }) => status === 'problem')) setExitCode(1);
  if (json) return printJson({ findings });
  for (const { check, status, message, advice } of findings)
    print(`${MARKS[status].padEnd(8)} ${check}: ${message}${advice ? ` ${advice}` : ''}`);
}
