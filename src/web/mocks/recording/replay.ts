import { mockOf, rolesOf, type Call, type Reply } from '../call';
import { fail } from '../replies';
import type { RecordedCall } from './file';
import { createRedactor } from './redact';

/** The indexes of the calls that have been played, in that order. */
export interface Progress {
  get(): number[];
  set(played: number[]): void;
}

/** Redaction puts the fields in the contract's order and hides the secrets, so any password matches. */
const keyOf = (call: RecordedCall) => JSON.stringify([call.operation, createRedactor()(call).input]);

/** Whether the run began with a login, which the replay must then begin with too. */
export function startsSignedIn(calls: RecordedCall[]): boolean {
  const first = calls.find(
    ({ operation }) => mockOf(operation).login === 'begins' || !rolesOf(operation).includes('visitor'),
  );
  return first !== undefined && mockOf(first.operation).login !== 'begins';
}

export function createPlayer(calls: RecordedCall[], progress: Progress) {
  const entries = calls.map((call, index) => ({
    index,
    key: keyOf(call),
    reads: mockOf(call.operation).reads,
  }));
  const actions = entries.filter(({ reads }) => !reads).map(({ index }) => index);

  /**
   * The pages do not load exactly as often as they did. So a load is answered from between the last action
   * that was played and the next, and failing that by the nearest one.
   */
  function nextLoad(matches: number[], played: number[]) {
    const since = played.findLast((index) => actions.includes(index)) ?? -1;
    const until = actions.find((index) => index > since) ?? Infinity;
    const due = matches.filter((index) => index < until);
    return due.find((index) => index > since && !played.includes(index)) ?? due.at(-1) ?? matches[0];
  }

  return function answer(call: Call): Promise<Reply> {
    const key = keyOf({ operation: call.id, input: call.input, status: 200 });
    const matches = entries.filter((entry) => entry.key === key).map(({ index }) => index);
    const played = progress.get();
    const index = mockOf(call.id).reads
      ? nextLoad(matches, played)
      : matches.find((one) => !played.includes(one));
    if (index !== undefined && !played.includes(index)) progress.set([...played, index]);
    return Promise.resolve(calls[index ?? -1] ?? fail('notRecorded', call));
  };
}
