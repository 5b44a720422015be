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
  async perform({ request: { signIn, url }, recorder, workspace, warnings }) {
    const holdsOne = async (path: string) => signIn?.passwords.areIn(await readFile(path));
    for (const exchange of recorder.exchanges) {
      Object.assign(exchange, signIn?.passwords.hideInHead(withoutCredentials(exchange)));
      if (!exchange.body || exchange.body.bytes > MAX_BODY_BYTES || !(await holdsOne(exchange.body.path)))
        continue;
      exchange.body = undefined;
      warnings.add('passwordWithheld', { url: exchange.url });
    }
    for (const file of workspace.files.filter(({ role }) => SOURCES.includes(role))) {
      if (!(await holdsOne(file.location))) continue;
      workspace.files.splice(workspace.files.indexOf(file), 1);
      warnings.add('passwordWithheld', { url });
    }
  },
};
