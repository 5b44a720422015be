/** The work that a page has scheduled for later. */
export interface Pending {
  /** Timers and other work that may still bring content. */
  awaited: number;
  /** Those that the last scroll or press set off, and quick repeating ones that have not run since. */
  reacting: number;
  /** Timers that repeat for ever, or are too far off to wait for. */
  notAwaited: number;
  /** The delay of a far-off timer whose code leads to another page. */
  leavesAfterMs?: number;
}

interface Task {
  delay: number;
  setAt: number;
  /** Shared by the tasks with the same code and about the same delay. */
  kind: { firstAt: number; runs: number; countsDown: boolean; leaves: boolean };
  /** Whether its kind had already run a few times, as a clock or a poll has. */
  isRoutine: boolean;
  /** Above zero if a scroll or a press set it off. A task that this one schedules has one less. */
  reaction: number;
}

type Callable = (...args: unknown[]) => unknown;

/**
 * Runs in the page's own world before its scripts, so it must be self-contained. It changes no timer's
 * timing. It answers on `performance`, which every world shares and `document.open()` leaves alone.
 */
export function watchPendingWork(channel: string, horizonMs: number): void {
  const [ROUTINE_MS, REACTION_WINDOW_MS, MAX_REACTION_MS, QUICK_MS] = [5_000, 100, 3_000, 500];
  const COUNTS_DOWN = /location|clearInterval/;
  const LEAVES = /location(\.href)?\s*=[^=]|location\.(replace|assign)\(/;
  const now = performance.now.bind(performance);
  const later = setTimeout.bind(window);
  const tasks = new Map<unknown, Task>();
  const kinds = new Map<string, Task['kind']>();
  let running: Task | undefined;
  let scrolledAt = -Infinity;
  let triggeredAt = -Infinity;

  const plan = (code: string, delay: number): Task => {
    const setAt = now();
    const key = `${Math.round(Math.log2(delay + 1))} ${code.slice(0, 200)}`;
    let kind = kinds.get(key);
    kind ??= { firstAt: setAt, runs: 0, countsDown: COUNTS_DOWN.test(code), leaves: LEAVES.test(code) };
    kinds.set(key, kind);
    const reaction = running ? running.reaction - 1 : setAt - triggeredAt < REACTION_WINDOW_MS ? 3 : 0;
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
      const task = plan(source, space === 'timer' ? Math.max(0, Number(rest[0]) || 0) : 16);
      const fire = (...args: unknown[]) => {
        running = { ...task };
        if (task.reaction <= 0) task.kind.runs++;
        if (set !== 'setInterval') tasks.delete(space + id);
        else Object.assign(task, { setAt: now(), isRoutine: true, reaction: task.reaction - 1 });
        try {
          if (isCallable) Reflect.apply(code, window, args);
        } finally {
          running = undefined;
        }
      };
      const id = run(isCallable ? fire : code, ...rest) as number;
      // Code in a string cannot be wrapped, so a timer of ours marks when it runs.
      if (!isCallable) later(() => (fire(), tasks.delete(space + id)), task.delay);
      tasks.set(space + id, task);
      return id;
    });
    wrap(window, clear, (run, args) => (tasks.delete(space + String(args[0])), run(...args)));
  };
  watchTimers('setTimeout', 'clearTimeout', 'timer');
  watchTimers('setInterval', 'clearInterval', 'timer');
  watchTimers('requestAnimationFrame', 'cancelAnimationFrame', 'frame');
  watchTimers('requestIdleCallback', 'cancelIdleCallback', 'idle');

  /** Work whose end cannot be observed counts as pending for a fixed time. */
  const allowFor = (owner: object | undefined, names: string[], ms: number) => {
    for (const name of names) {
      wrap(owner ?? {}, name, (run, args) => {
        const options = args[1] as { delay?: unknown } | undefined;
        const task = plan(name, ms + (name === 'postTask' ? Number(options?.delay) || 0 : 0));
        tasks.set(task, task);
        later(() => (task.kind.runs++, tasks.delete(task)), task.delay);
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

  addEventListener('scroll', () => (scrolledAt = triggeredAt = now()), { capture: true, passive: true });
  for (const type of ['click', 'mouseover', 'wheel', 'touchend'])
    addEventListener(type, () => (triggeredAt = now()), { capture: true, passive: true });
  wrap(window, 'IntersectionObserver', (run, [callback, ...rest]) => {
    if (typeof callback !== 'function') return run(callback, ...rest);
    const apply = (target: Callable, self: unknown, args: unknown[]) => {
      triggeredAt = now();
      return Reflect.apply(target, self, args);
    };
    return run(new Proxy(callback as Callable, { apply }), ...rest);
  });

  performance.addEventListener(`${channel}?`, () => {
    const pending: Pending = { awaited: 0, reacting: 0, notAwaited: 0 };
    for (const { delay, setAt, kind, isRoutine, reaction } of tasks.values()) {
      const isRecent = now() - kind.firstAt < (kind.countsDown ? horizonMs + 1_000 : ROUTINE_MS);
      const isAwaited = delay <= horizonMs && (reaction > 0 || !isRoutine || isRecent);
      pending[isAwaited ? 'awaited' : 'notAwaited']++;
      if (delay > horizonMs && kind.leaves) pending.leavesAfterMs = delay;
      const isDue = reaction > 0 ? delay <= MAX_REACTION_MS : delay <= QUICK_MS && setAt < scrolledAt;
      if (isDue) pending.reacting++;
    }
    performance.dispatchEvent(new CustomEvent(`${channel}!`, { detail: JSON.stringify(pending) }));
  });
}
