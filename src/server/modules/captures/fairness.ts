/** The first capture in one line. A line is a batch, or all of an account's single captures. */
export interface Head {
  accountId: string;
  batchId: string | null;
}

const lineOf = ({ accountId, batchId }: Head) => batchId ?? `singles of ${accountId}`;

/** Decides whose capture goes next, so that no account and no batch waits for another to finish. */
export class Fairness {
  private turn = 0;
  private readonly lastTurns = new Map<string, number>();

  /** First the account with the fewest running, then the one that waited longest; its singles before its batches. */
  choose<Candidate extends Head>(heads: Candidate[], running: Head[]): Candidate | undefined {
    const waiting = new Set(heads.flatMap((head) => [head.accountId, lineOf(head)]));
    for (const key of this.lastTurns.keys()) if (!waiting.has(key)) this.lastTurns.delete(key);

    const load = ({ accountId }: Head) => running.filter((other) => other.accountId === accountId).length;
    const lastTurn = (key: string) => this.lastTurns.get(key) ?? 0;
    const [chosen] = heads.toSorted(
      (a, b) =>
        load(a) - load(b) ||
        lastTurn(a.accountId) - lastTurn(b.accountId) ||
        Number(a.batchId !== null) - Number(b.batchId !== null) ||
        lastTurn(lineOf(a)) - lastTurn(lineOf(b)),
    );
    if (chosen) this.lastTurns.set(chosen.accountId, ++this.turn).set(lineOf(chosen), this.turn);
    return chosen;
  }
}

/** The spare slot takes a single capture of an account that has none running. */
export const mayTakeSpareSlot = (head: Head, running: Head[]) =>
  head.batchId === null && !running.some((other) => lineOf(other) === lineOf(head));
