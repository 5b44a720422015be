import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { writePrivateFile } from '../durable-files';
import { StartupError } from '../startup-error';

export interface MasterKeySource {
  setting: string | undefined;
  file: string;
}

export async function loadMasterKey({ setting, file }: MasterKeySource, mayCreate: boolean): Promise<Buffer> {
  if (setting) return Buffer.from(setting, 'hex');
  if (!existsSync(file)) {
    if (!mayCreate) {
      throw new StartupError(
        `The master key ${file} is missing. Restore it from a backup, or set YINZHENG_MASTER_KEY. A new key could not open the existing keyring, so none was made.`,
      );
    }
    await writePrivateFile(file, `${randomBytes(32).toString('hex')}\n`);
  }
  return Buffer.from((await readFile(file, 'utf8')).trim(), 'hex');
}
