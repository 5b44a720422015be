import { expect, test } from 'vitest';
import { operations } from '../../generated/operations';
import { reference } from '../../generated/reference';
import { startPlatform } from '../support/platform';
import { atEnd } from '../support/scratch';
import { startSite } from '../support/site';

const site = await startSite();
atEnd(site.close);
const platform = await startPlatform({ YINZHENG_ALLOW_HOSTS: site.host });
const holder = await platform.addAccount();

/** There is no part to join, no evidence with the label, and no office. */
const LACK_SOMETHING =
  /^(joinParts|sealHolderCapture|createCaseFromLabel|createJudicialOrder|createNotarization(Alias)?)$/;

const forKeys = reference.filter(({ id }) => {
  const { credentials, roles, accepts } = operations[id];
  const isJson = accepts.every((type) => type === 'application/json');
  return credentials.includes('apiKey') && roles.includes('holder') && isJson;
});

test.for(forKeys.map(({ id, example }) => [id, example]))(
  "the reference's example of %s is well-formed",
  async ([id, { path, query, body }]) => {
    const input = JSON.stringify({ ...path, ...query, ...body }).replace(/https?:\/\/[\w.-]+/g, site.url);
    const reply = await holder.send(id, JSON.parse(input));
    // The ids in the examples are made up.
    expect(reply.status, reply.body?.errorMessage).toBeOneOf(LACK_SOMETHING.test(id) ? [409] : [200, 404]);
  },
);
