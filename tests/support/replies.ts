/** A reply's HTTP status and catalogue code, as `404 404301`. */
export async function codeOf(reply) {
  const { status, body } = await reply;
  return `${status} ${body?.statusCode}`;
}

export const OK = '200 000000';

/** The fields that a refusal names. */
export const faultyFields = async (reply) => (await reply).body.fieldErrors?.map(({ field }) => field);

export const atOnce = (count, run) => Promise.all(Array.from({ length: count }, (_, index) => run(index)));

export const eventsOf = async (client, id) =>
  (await client.call('getAttestation', { id })).custody.map(({ event }) => event);
