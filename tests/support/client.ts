import { expect, vi } from 'vitest';
import { assertFollowsContract, OPERATIONS } from './contract';
import { eventually } from './eventually';

function requestFor(url, id, { content, ...input }) {
  const { path, method, request, accepts } = OPERATIONS[id];
  const target = new URL(url + path.replace(/\{(\w+)\}/g, (_slot, name) => encodeURIComponent(input[name])));
  const body = {};
  for (const [name, value] of Object.entries(input)) {
    if (name in request.path.properties || value === undefined) continue;
    if (name in request.query.properties || !request.body) target.searchParams.set(name, value);
    else body[name] = value;
  }
  if (accepts[0] === 'multipart/form-data') {
    const form = new FormData();
    for (const [name, value] of Object.entries(body))
      form.set(name, Buffer.isBuffer(value) ? new Blob([value]) : value);
    return { target, method, body: form };
  }
  const headers = accepts[0] ? { 'content-type': accepts[0] } : {};
  return { target, method, headers, body: request.body ? JSON.stringify(body) : accepts[0] && content };
}

/**
 * Calls operations by id over real HTTP, and checks every reply against the contract.
 * Input is path, query and body in one object; an upload's bytes go in `content`.
 */
export function createClient(url, defaultHeaders = {}) {
  async function send(id, input = {}, { headers, ...init } = {}) {
    const { target, ...request } = requestFor(url, id, input);
    const response = await fetch(target, {
      ...request,
      duplex: 'half',
      ...init,
      headers: { ...request.headers, ...defaultHeaders, ...headers },
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isFile = response.headers.has('content-disposition');
    const body = isFile ? undefined : JSON.parse(bytes.toString());
    assertFollowsContract(id, response.status, response.headers.get('content-type').split(';')[0], body);
    // The contract declares it for every operation, but no test means to meet a fault that has no name.
    expect(`${response.status} ${body?.statusCode}`, id).not.toBe('500 500001');
    return { status: response.status, headers: response.headers, body, bytes };
  }

  /** The reply's data, or a file's bytes. It fails the test unless the call succeeds. */
  async function call(id, input, init) {
    const { status, body, bytes } = await send(id, input, init);
    expect(status, `${id}: ${body?.errorMessage}`).toBeLessThan(300);
    return body ? body.data : bytes;
  }

  const settled = (id) =>
    eventually(async () => {
      const attestation = await call('getAttestation', { id });
      expect(['queued', 'collecting', 'uploading']).not.toContain(attestation.status);
      return attestation;
    });

  async function attest(content, name = 'evidence.txt', notes = {}) {
    const upload = await call('uploadFile', { name, content });
    return settled((await call('attestFiles', { fileIds: [upload.id], ...notes })).list[0].id);
  }

  const capture = async (link, options = {}) =>
    settled((await call('createCaptures', { urls: [link], ...options })).list[0].id);

  const submit = async (content, options = {}) =>
    call('submitBatch', {
      importId: (await call('readImport', { name: 'links.csv', content })).id,
      ...options,
    });

  /** Waits until the batch matches, and returns it with its rows. */
  async function batchWhen({ id }, expected = { status: 'finished' }) {
    const batch = await vi.waitFor(
      async () => {
        const now = await call('getBatch', { id });
        expect(now).toMatchObject(expected);
        return now;
      },
      { timeout: 100_000, interval: 100 },
    );
    return { ...batch, rows: (await call('listBatchRows', { batchId: id })).list };
  }

  return { send, call, settled, attest, capture, submit, batchWhen };
}
