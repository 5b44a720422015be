import { expect } from 'vitest';
import { eventually } from './eventually';

/** A main account, and a case of a client in which one sub-account writes, one reads, and one is no member. */
export async function firmWithCase(platform, name = '示例商标侵权案') {
  const main = await platform.addAccount();
  const sub = (displayName) =>
    platform.addAccount({ role: 'subAccount', parentId: main.account.id, displayName });
  const [writer, reader, outsider] = [await sub('承办律师'), await sub('实习生'), await sub('其他律师')];
  const client = await main.call('createCaseClient', { name: '示例品牌有限公司', kind: 'organization' });
  const members = [memberOf(writer, 'write'), memberOf(reader, 'read')];
  const { id: caseId } = await main.call('createCaseFile', { name, clientId: client.id, members });
  const setMembers = (...list) =>
    main.call('updateCaseFile', { id: caseId, name, clientId: client.id, members: list });
  return { main, writer, reader, outsider, client, caseId, setMembers };
}

export const memberOf = ({ account }, access) => ({ memberId: account.id, access });

export const namesFor = async (user, query = {}) =>
  (await user.call('listAttestations', query)).list.map(({ name }) => name).sort();

/** Selects, acts, and waits for the end. */
export async function bulk(user, selected, action) {
  const { id: selectionId } = await user.call(
    'createSelection',
    Array.isArray(selected) ? { attestationIds: selected.map(({ id }) => id) } : { filter: selected },
  );
  const { id } = await user.call('createBulkAction', { selectionId, ...action });
  return eventually(async () => {
    const now = await user.call('getBulkAction', { id });
    expect(now.done).toBe(now.total);
    return now;
  });
}
