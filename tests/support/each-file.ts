// Runs before each test file. A worker keeps its installed packages loaded, and nothing else.
import { vi } from 'vitest';

vi.useRealTimers();
vi.unstubAllEnvs();
vi.unstubAllGlobals();
vi.restoreAllMocks();
vi.resetModules();
