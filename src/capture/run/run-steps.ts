import { TimeLimitError, withTimeLimit } from '../shared/time';
import { CaptureFault, reasonOf } from '../shared/warnings';
import { isDiskError } from '../shared/files';
import { isAlive, type PageRun, type Step, type StepRecord } from './run';

/** A step stops waiting this much before its time limit, so that it can still save what it has. */
const FINISH_SHARE = 0.2;
const FINISH_MS = 2_000;

/** Runs every step, also after one has failed: what was obtained is still evidence. */
export async function runSteps<On extends PageRun>(run: On, steps: readonly Step<On>[]): Promise<void> {
  const { signal, onStage } = run.request;
  const began = performance.now();
  let stage = steps[0]?.stage;

  for (const step of steps) {
    signal.throwIfAborted();
    const start = performance.now();
    const record = { name: step.name, title: step.title, startedAt: new Date().toISOString() };
    if (step.when?.(run) === false) {
      run.steps.push({ ...record, milliseconds: 0, result: 'skipped' });
      continue;
    }
    if (step.stage !== stage) onStage?.(step.stage);
    stage = step.stage;

    const end = step.endsBy === 'ownLimit' ? Infinity : began + step.endsBy * run.settings.limits.timeoutMs;
    const ending = await perform(run, step, end);
    run.steps.push({ ...record, milliseconds: Math.round(performance.now() - start), ...ending });
  }
}

type Ending = Pick<StepRecord, 'result' | 'observed' | 'error'>;

async function perform<On extends PageRun>(run: On, step: Step<On>, end: number): Promise<Ending> {
  const { warnings, request } = run;
  const { waitScale = 1 } = run.settings.limits;
  const before = warnings.all.length;
  const limitMs = Math.max(0, end - performance.now());
  const deadline = end - Math.min(FINISH_MS, limitMs * FINISH_SHARE);
  const wasAlive = isAlive(run);
  try {
    const work = async (signal: AbortSignal) => step.perform(run, { signal, deadline, waitScale });
    const observed = (await withTimeLimit(limitMs, work, request.signal)) ?? undefined;
    if (wasAlive && !isAlive(run)) throw new CaptureFault('browserCrashed');
    return { result: warnings.all.length > before ? 'warned' : 'done', observed };
  } catch (error) {
    request.signal.throwIfAborted();
    if (isDiskError(error)) throw error;
    const { code, values } = explain(run, step, error).origin;
    warnings.add(code, values);
    return { result: 'failed', error: reasonOf(error) };
  }
}

function explain(run: PageRun, step: Pick<Step, 'title'>, error: unknown): CaptureFault {
  if (error instanceof CaptureFault) return error;
  if (!isAlive(run)) return new CaptureFault('browserCrashed');
  if (error instanceof TimeLimitError) {
    return new CaptureFault('timeLimit', { step: step.title, seconds: run.settings.limits.timeoutMs / 1000 });
  }
  return new CaptureFault('stepFailed', { step: step.title, reason: reasonOf(error) });
}
