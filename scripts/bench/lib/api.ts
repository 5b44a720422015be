// Plain node:http, because the load shares its cores with the server and `fetch` costs several times more.
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { operations } from '#generated/operations';
import type { DataOf, InputOf, OperationId } from '#rules/contract';

const agent = new Agent({ keepAlive: true });

export const tokenOf = (user: number) => `yzl_bench${user}`;

/** Calls as one of the benchmark's users, each from an address of its own. Any refusal throws. */
export function userOf(url: string, user: number) {
  return async <Id extends OperationId>(id: Id, input: InputOf<Id>): Promise<DataOf<Id>> => {
    const { method, path } = operations[id];
    const query =
      method === 'GET' ? `?${new URLSearchParams(input as Record<string, string>).toString()}` : '';
    const outgoing = request(url + path + query, {
      agent,
      method,
      headers: {
        authorization: `Bearer ${tokenOf(user)}`,
        'content-type': 'application/json',
        'x-forwarded-for': `192.0.2.${user}`,
      },
    }).end(method === 'GET' ? undefined : JSON.stringify(input));
    const [response] = (await once(outgoing, 'response')) as [IncomingMessage];
    const reply = await text(response);
    if (response.statusCode !== 200) throw new Error(`${id} answered ${response.statusCode}: ${reply}`);
    return (JSON.parse(reply) as { data: DataOf<Id> }).data;
  };
}

export type User = ReturnType<typeof userOf>;

export async function sealDigest(user: User, sha256: string, pollMs = 50) {
  const { id } = await user('attestDigest', { name: 'Bench', sha256 });
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(pollMs)) {
    const record = await user('getAttestation', { id });
    if (record.status === 'collected') return record;
  }
  throw new Error('A digest was not sealed within two minutes');
}
