import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { randomSecret, type World } from './world';

const refusal = (responseCode: number) => Object.assign(new Error('Refused'), { responseCode });

export async function startSmtp(world: World) {
  const account = { smtpUser: 'simulated', smtpPassword: randomSecret(), smtpFrom: 'no-reply@example.com' };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect(_session, done) {
      if (world.faults.smtp !== 'slow') done(world.faults.smtp === 'down' ? refusal(421) : undefined);
    },
    onAuth({ username, password }, _session, done) {
      if (username === account.smtpUser && password === account.smtpPassword) done(null, { user: username });
      else done(refusal(535));
    },
    onData(stream, { envelope }, done) {
      void buffer(stream)
        .then((raw) => PostalMime.parse(raw))
        .then(({ subject, text = '' }) => {
          world.inbox.push({ to: envelope.rcptTo.map(({ address }) => address).join(), subject, text });
          done();
        }, done);
    },
  });
  // A client that gives up is no fault of the simulator's.
  server.on('error', () => undefined);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    entries: {
      ...account,
      smtpHost: '127.0.0.1',
      smtpPort: String((server.server.address() as AddressInfo).port),
    },
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
