import { useRef, useState } from 'react';
import { CaptureFault, type CaptureStage } from '#capture/in-browser';
import type { Choices } from '../capture';
import { Problem, t } from '../locale';
import { PlatformError } from '../platform';
import { TEXTS } from './texts';

function wordsOf(error: unknown): string {
  if (error instanceof CaptureFault) return t(error.warning);
  if (error instanceof Problem || error instanceof PlatformError) return error.message;
  return t(TEXTS.failed, { reason: error instanceof Error ? error.message : String(error) });
}

/** One piece of work at a time, with its stage, its failure in words, and a way to stop it. */
export function useWork() {
  const running = useRef<AbortController>(undefined);
  const [stage, setStage] = useState<CaptureStage>();
  const [problem, setProblem] = useState<string>();

  async function run(work: (control: Pick<Choices, 'signal' | 'onStage'>) => Promise<unknown>) {
    if (running.current) return;
    const { signal } = (running.current = new AbortController());
    setProblem(undefined);
    setStage('preparing');
    try {
      await work({ signal, onStage: setStage });
    } catch (error) {
      if (!signal.aborted) setProblem(wordsOf(error));
    } finally {
      running.current = undefined;
      setStage(undefined);
    }
  }
  return { stage, problem, run, stop: () => running.current?.abort() };
}

export type Work = ReturnType<typeof useWork>;
