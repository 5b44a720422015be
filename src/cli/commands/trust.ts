import { getTrust } from '#generated/sdk/index';
import { parseTrust, toBytes, encodeTrust, trustFingerprint } from '#proof';
import { withServer, type ConnectionOptions } from '../connection';
import { CommandError, printToStderr } from '../output';

export async function trust(options: ConnectionOptions) {
  const { data } = await withServer(options, (client) => getTrust({ client, throwOnError: true }), {
    needsKey: false,
  });
  const keys = parseTrust(toBytes(data.data.content));
  if (!keys) throw new CommandError('The server sent a trust file that this version cannot read.');
  process.stdout.write(encodeTrust(keys));
  printToStderr(`Fingerprint: ${trustFingerprint(keys)}`);
}
