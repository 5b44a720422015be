// Runs before each test file. A worker keeps its modules loaded from one file to the next.
import { afterAll, vi } from 'vitest';
import { cleanUp } from './scratch';

vi.useRealTimers();
vi.unstubAllEnvs();
vi.unstubAllGlobals();
vi.restoreAllMocks();
afterAll(cleanUp);
