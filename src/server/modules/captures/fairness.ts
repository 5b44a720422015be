/** The first capture in one line. A line is a batch, or all of an account's single captures. */
export interface Head {
  accountId: string;
  batchId: string | null;
}

const lineOf = ({ accountId, batchId }: Head) => batchId ?? `singles of ${accountId}`;

/** Decides whose capture goes next, so that no account and no batch waits for another to finish. */
export class Fairness {
  private choices = 0;
  private readonly lastChosen = new Map<string, number>();

  /** First the account with the fewest running, then the one that waited longest; its singles before its batches. */
  choose<Candidate extends Head>(heads: Candidate[], running: Head[]): Candidate | undefined {
    const waiting = new Set(heads.flatMap((head) => [head.accountId, lineOf(head)]));
    for (const key of this.lastChosen.keys()) if (!waiting.has(key)) this.lastChosen.delete(key);

    const load = ({ accountId }: Head) => running.filter((other) => other.accountId === accountId).length;
    const chosenAt = (key: string) => this.lastChosen.get(key) ?? 0;
    const [chosen] = heads.toSorted(
      (a, b) =>
        load(a) - load(b) ||
        chosenAt(a.accountId) - chosenAt(b.accountId) ||
        Number(a.batchId !== null) - Number(b.batchId !== null) ||
        chosenAt(lineOf(a)) - chosenAt(lineOf(b)),
    );
    if (chosen) this.lastChosen.set(chosen.accountId, ++this.choices).set(lineOf(chosen), this.choices);
    return chosen;
  }
}

/** The spare slot takes a single capture of an account that has none running. */
export const mayTakeSpareSlot = (head: Head, running: Head[]) =>
  head.batchId === null && !running.some((other) => lineOf(other) === lineOf(head));
