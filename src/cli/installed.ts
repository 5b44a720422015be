import { existsSync } from 'node:fs';
import type { Client } from '#generated/sdk/client/index';
import { layoutOf, readConfig } from '../server';
import { withServer } from './connection';
import { CommandError, WRONG_USAGE } from './output';

/** A mistyped --data must not make a new installation and report success on it. */
export function installedConfig(data: string | undefined) {
  const config = readConfig({ YINZHENG_DATA: data });
  if (!existsSync(layoutOf(config.dataDir).identity))
    throw new CommandError(
      `${config.dataDir} holds no installation. Name the server's folder with --data.`,
      WRONG_USAGE,
    );
  return config;
}

export function withInstallation<Result>(
  data: string | undefined,
  work: (client: Client) => Promise<Result>,
) {
  installedConfig(data);
  return withServer({ data }, work);
}
