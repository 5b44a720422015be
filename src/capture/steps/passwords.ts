import { readFile } from 'node:fs/promises';
import { MAX_BODY_BYTES } from '../network/bodies';
import { withoutCredentials } from '../network/credentials';
import type { Step } from '../run';

const SOURCES = ['dom', 'text', 'derived'];

/** In a lent sign-in, whatever repeats the user's password is left out whole. Altered, it would pass for the site's. */
export const withholdPasswords: Step = {
  name: 'passwords',
  title: { zh: '剔除含有密码的内容', en: 'Withhold what holds a password' },
  stage: 'archiving',
  until: 'ownLimit',
  when: ({ request }) => request.signIn !== undefined,
  async perform({ request: { signIn, url }, url: address, recorder, workspace, warnings, startedAt }) {
    if (!signIn) return;
    const { passwords } = signIn;
    for (const exchange of recorder.exchanges) {
      const { body } = exchange;
      const holdsOne =
        body && body.bytes <= MAX_BODY_BYTES && passwords.areIn(await readFile(body.path), exchange);
      Object.assign(exchange, passwords.hideInHead(withoutCredentials(exchange)));
      if (!holdsOne) continue;
      exchange.body = undefined;
      warnings.add('passwordWithheld', { url: exchange.url });
    }
    const page = { requestId: '', url: address.href, type: 'Document', startedAt };
    for (const file of workspace.files.filter(({ role }) => SOURCES.includes(role))) {
      if (!passwords.areIn(await readFile(file.location), page)) continue;
      workspace.files.splice(workspace.files.indexOf(file), 1);
      warnings.add('passwordWithheld', { url });
    }
  },
};
