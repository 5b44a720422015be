/** The work that a page has scheduled for later. */
export interface Pending {
  /** Timers and other work that may still bring content. */
  awaited: number;
  /** Those that the last scroll set off, and quick repeating ones that have not run since. */
  reacting: number;
  /** Timers that repeat for ever, or are too far off to wait for. */
  notAwaited: number;
  /** The delay of a far-off timer whose code leads to another page. */
  leavesAfterMs?: number;
}

interface Job {
  delay: number;
  setAt: number;
  /** Shared by the jobs with the same code and about the same delay. */
  kind: { firstAt: number; runs: number; countsDown: boolean; leaves: boolean };
  /** Whether its kind had already run a few times, as a clock or a poll has. */
  isRoutine: boolean;
  /** Above zero while it descends from a scroll. Each generation has one less. */
  reaction: number;
}

type Callable = (...args: unknown[]) => unknown;

/**
 * Runs in the page's own world before its scripts, so it must be self-contained. It changes no timer's
 * timing. It answers on `performance`, which every world shares and `document.open()` leaves alone.
 */
export function watchPendingWork(channel: string, horizonMs: number): void {
  const [ROUTINE_MS, REACTION_WINDOW_MS, MAX_DWELL_MS, QUICK_MS] = [5_000, 100, 3_000, 500];
  const COUNTS_DOWN = /location|clearInterval/;
  const LEAVES = /location(\.href)?\s*=[^=]|location\.(replace|assign)\(/;
  const now = performance.now.bind(performance);
  const later = setTimeout.bind(window);
  const jobs = new Map<unknown, Job>();
  const kinds = new Map<string, Job['kind']>();
  let running: Job | undefined;
  let scrolledAt = -Infinity;
  let stirredAt = -Infinity;

  const plan = (code: string, delay: number): Job => {
    const setAt = now();
    const key = `${Math.round(Math.log2(delay + 1))} ${code.slice(0, 200)}`;
    let kind = kinds.get(key);
    kind ??= { firstAt: setAt, runs: 0, countsDown: COUNTS_DOWN.test(code), leaves: LEAVES.test(code) };
    kinds.set(key, kind);
    const reaction = running ? running.reaction - 1 : setAt - stirredAt < REACTION_WINDOW_MS ? 3 : 0;
    return { delay, setAt, kind, isRoutine: kind.runs >= 3, reaction };
  };

  // A proxy keeps the name and the look of the browser's own function.
  const wrap = (owner: object, name: string, call: (run: Callable, args: unknown[]) => unknown) => {
    const original: unknown = Reflect.get(owner, name);
    if (typeof original !== 'function') return;
    const traps: ProxyHandler<Callable> = {
      apply: (target, self, args: unknown[]) => call((...all) => Reflect.apply(target, self, all), args),
      construct: (target, args: unknown[], as) =>
        call((...all) => Reflect.construct(target, all, as), args) as object,
    };
    Reflect.set(owner, name, new Proxy(original as Callable, traps));
  };

  const watchTimers = (set: string, clear: string, space: string) => {
    wrap(window, set, (run, [code, ...rest]) => {
      const isCallable = typeof code === 'function';
      const source = isCallable ? Function.prototype.toString.call(code) : String(code);
      const job = plan(source, space === 'timer' ? Math.max(0, Number(rest[0]) || 0) : 16);
      const fire = (...args: unknown[]) => {
        running = { ...job };
        if (job.reaction <= 0) job.kind.runs++;
        if (set !== 'setInterval') jobs.delete(space + id);
        else Object.assign(job, { setAt: now(), isRoutine: true, reaction: job.reaction - 1 });
        try {
          if (isCallable) Reflect.apply(code, window, args);
        } finally {
          running = undefined;
        }
      };
      const id = run(isCallable ? fire : code, ...rest) as number;
      // Code in a string runs unseen, so a timer of ours marks its time.
      if (!isCallable) later(() => (fire(), jobs.delete(space + id)), job.delay);
      jobs.set(space + id, job);
      return id;
    });
    wrap(window, clear, (run, args) => (jobs.delete(space + String(args[0])), run(...args)));
  };
  watchTimers('setTimeout', 'clearTimeout', 'timer');
  watchTimers('setInterval', 'clearInterval', 'timer');
  watchTimers('requestAnimationFrame', 'cancelAnimationFrame', 'frame');
  watchTimers('requestIdleCallback', 'cancelIdleCallback', 'idle');

  /** Work whose end we cannot see is given a fixed time. */
  const allowFor = (owner: object | undefined, names: string[], ms: number) => {
    for (const name of names) {
      wrap(owner ?? {}, name, (run, args) => {
        const options = args[1] as { delay?: unknown } | undefined;
        const job = plan(name, ms + (name === 'postTask' ? Number(options?.delay) || 0 : 0));
        jobs.set(job, job);
        later(() => (job.kind.runs++, jobs.delete(job)), job.delay);
        return run(...args);
      });
    }
  };
  allowFor(MessagePort.prototype, ['postMessage'], 50);
  allowFor(Reflect.get(window, 'scheduler') as object | undefined, ['postTask', 'yield'], 50);
  allowFor(Worker.prototype, ['postMessage'], 1_000);
  allowFor(IDBFactory.prototype, ['open'], 1_000);
  allowFor(WebAssembly, ['instantiate', 'instantiateStreaming', 'compile'], 1_000);
  allowFor(window, ['Worker', 'WebSocket', 'EventSource'], 3_000);

  addEventListener('scroll', () => (scrolledAt = stirredAt = now()), { capture: true, passive: true });
  wrap(window, 'IntersectionObserver', (run, [callback, ...rest]) => {
    if (typeof callback !== 'function') return run(callback, ...rest);
    const apply = (target: Callable, self: unknown, args: unknown[]) => {
      stirredAt = now();
      return Reflect.apply(target, self, args);
    };
    return run(new Proxy(callback as Callable, { apply }), ...rest);
  });

  performance.addEventListener(`${channel}?`, () => {
    const pending: Pending = { awaited: 0, reacting: 0, notAwaited: 0 };
    for (const { delay, setAt, kind, isRoutine, reaction } of jobs.values()) {
      const isYoung = now() - kind.firstAt < (kind.countsDown ? horizonMs + 1_000 : ROUTINE_MS);
      const isAwaited = delay <= horizonMs && (reaction > 0 || !isRoutine || isYoung);
      pending[isAwaited ? 'awaited' : 'notAwaited']++;
      if (delay > horizonMs && kind.leaves) pending.leavesAfterMs = delay;
      const isDue = reaction > 0 ? delay <= MAX_DWELL_MS : delay <= QUICK_MS && setAt < scrolledAt;
      if (isDue) pending.reacting++;
    }
    performance.dispatchEvent(new CustomEvent(`${channel}!`, { detail: JSON.stringify(pending) }));
  });
}
