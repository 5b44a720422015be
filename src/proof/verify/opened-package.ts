import { readOutsideEntry, type OutsideKind } from '../package/layout';
import type { PackageEntry } from '../package/entry';
import type { PackageContents } from '../package/read';
import type { Trust } from '../trust';
import { finding, result, type CheckResult, type StatedProof } from './report';

/** Ends a check early with its result. */
class CheckEnded extends Error {
  constructor(readonly result: CheckResult) {
    super('The check ended early');
  }
}

/** The package under examination, as each check sees it. */
export class OpenedPackage {
  readonly files: PackageEntry[];
  /** Filled in by the checks: times that the platform states, and times from trust services that the user trusts. */
  readonly times: Record<'stated' | 'confirmed', Date[]> = { stated: [], confirmed: [] };
  readonly outsideProofs: StatedProof[] = [];
  /** The SHA-256 of the key, once its signature has held. */
  signer?: string;
  private readonly byPath: Map<string, PackageEntry>;

  constructor(
    readonly contents: PackageContents,
    readonly trust: Trust | undefined,
  ) {
    this.files = contents.entries.filter(({ path }) => !path.endsWith('/'));
    this.byPath = new Map(this.files.map((entry) => [entry.path, entry]));
  }

  entry(path: string): PackageEntry | undefined {
    return this.byPath.get(path);
  }

  /** Reads the entry that a check is about. If it is missing or `read` throws, the check fails. */
  readOrFail<T>(file: string, read: (content: Uint8Array) => T): T {
    const failure = result('failed', finding(this.entry(file) ? 'invalid' : 'missing', { file }));
    return this.readOrEnd(file, read, failure);
  }

  /** Reads an entry that another check is about. If that goes wrong, this check is skipped. */
  readOrSkip<T>(file: string, read: (content: Uint8Array) => T): T {
    return this.readOrEnd(file, read, result('skipped', finding('unchecked', { file })));
  }

  /** Checks each numbered proof of a kind, whatever the others turn out to be. */
  forEachOutsideProof<T>(kind: OutsideKind, check: (number: number) => T): (T | CheckResult)[] {
    const numbers = this.files.flatMap(({ path }) => {
      const entry = readOutsideEntry(path);
      return entry?.kind === kind ? [entry.number] : [];
    });
    return [...new Set(numbers)].map((number) => this.run(() => check(number)));
  }

  run<T>(check: (opened: OpenedPackage) => T): T | CheckResult {
    try {
      return check(this);
    } catch (error) {
      if (error instanceof CheckEnded) return error.result;
      throw error;
    }
  }

  private readOrEnd<T>(file: string, read: (content: Uint8Array) => T, ending: CheckResult): T {
    const content = this.entry(file)?.content;
    if (!content) throw new CheckEnded(ending);
    try {
      return read(content);
    } catch {
      throw new CheckEnded(ending);
    }
  }
}
