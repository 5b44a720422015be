import { readFile } from 'node:fs/promises';
import { MAX_BODY_BYTES } from '../network/bodies';
import { withoutCredentials } from '../network/credentials';
import type { SignIn } from '../run/request';
import { isAlive, type Run, type Step } from '../run/run';

const TEXT_ROLES = ['dom', 'text', 'derived'];

export const withholdPasswords: Step = {
  name: 'passwords',
  title: { zh: '剔除含有密码的内容', en: 'Withhold what holds a password' },
  stage: 'archiving',
  endsBy: 'ownLimit',
  when: ({ request }) => request.signIn !== undefined,
  async perform(run) {
    const { signIn } = run.request;
    if (!signIn) return;
    try {
      await removeSecrets(run, signIn);
    } catch (error) {
      // The later steps still run, and must find nothing that was not searched.
      withholdAllText(run);
      throw error;
    }
  },
};

function withholdAllText({ recorder, workspace: { files }, frames }: Run) {
  for (const exchange of recorder.exchanges)
    Object.assign(exchange, { body: undefined, response: undefined });
  files.splice(0, Infinity, ...files.filter(({ role }) => !TEXT_ROLES.includes(role)));
  for (const frame of frames) frame.snapshot = undefined;
}

/**
 * Content with the user's password is left out whole, because an edited copy could be taken for the original.
 * Tokens stand in too many pages for that, and are replaced.
 */
async function removeSecrets(run: Run, signIn: SignIn) {
  const { url } = run.request;
  const { recorder, workspace, warnings, startedAt, frames } = run;
  const { passwords } = signIn;
  await learnTokens(run, signIn);
  /** Resolves to the new size, if the file held a token. */
  async function hideTokensIn(path: string, content: Buffer, mediaType?: string) {
    const hidden = passwords.tokens.hideInContent(content, mediaType);
    if (hidden === content) return undefined;
    await workspace.write(path, hidden);
    return hidden.length;
  }

  for (const exchange of recorder.exchanges) {
    const { body, response } = exchange;
    const content = body && body.bytes <= MAX_BODY_BYTES && (await readFile(body.path));
    const hasPassword = content && passwords.areIn(content, exchange);
    Object.assign(exchange, passwords.hideInHead(withoutCredentials(exchange)));
    if (hasPassword) {
      exchange.body = undefined;
      warnings.add('passwordWithheld', { url: exchange.url });
    } else if (content) {
      const bytes = await hideTokensIn(body.path, content, response?.mimeType);
      if (bytes !== undefined) Object.assign(exchange, { body: { ...body, bytes }, isEdited: true });
    }
  }
  const page = { requestId: '', url: run.url.href, type: 'Document', startedAt };
  for (const file of workspace.files.filter(({ role }) => TEXT_ROLES.includes(role))) {
    const content = await readFile(file.location);
    if (!passwords.areIn(content, page)) {
      await hideTokensIn(file.location, content);
      continue;
    }
    workspace.files.splice(workspace.files.indexOf(file), 1);
    warnings.add('passwordWithheld', { url });
    // The copy would hold the same words.
    for (const frame of frames) frame.snapshot = undefined;
  }
  for (const frame of frames) frame.snapshot &&= passwords.hideInAll(frame.snapshot);
}

async function learnTokens(run: Run, { state, passwords: { tokens } }: SignIn) {
  for (const exchange of run.recorder.exchanges) tokens.learnExchange(exchange);
  for (const { name, value } of state.origins.flatMap(({ localStorage }) => localStorage))
    tokens.learnEntry(name, value);
  const renewed = isAlive(run)
    ? await run.tab.page
        .context()
        .cookies()
        .catch(() => [])
    : [];
  for (const cookie of [...state.cookies, ...renewed]) tokens.learnCookie(cookie);
  tokens.spareShown(run.frames.map(({ facts }) => facts?.text).join('\n'));
}
