// What outlives a reload. The pages clear local storage when a login ends, except for preferences.
import { openDB, type DBSchema } from 'idb';
import { enums } from '#generated/enums';
import type { Row } from '#rules/mock-table';
import { createPreference } from '../preferences';
import type { RecordedCall } from './recording/file';
import type { Progress } from './recording/replay';
import { SCENARIOS, type Scenario } from './simulation/scenarios';

export const role = createPreference('mock.role', enums.Role, 'holder');
export const login = createPreference('mock.login', ['in', 'out'], 'in');
export const scenario = createPreference('mock.scenario', Object.keys(SCENARIOS) as Scenario[], 'normal');

export interface Replay {
  name: string;
  calls: RecordedCall[];
}

interface Stores extends DBSchema {
  tables: { key: string; value: Row[] };
  recorded: { key: number; value: RecordedCall };
  replay: { key: 'file'; value: Replay };
}

export const database = await openDB<Stores>('yinzheng-mocks', 1, {
  upgrade(created) {
    created.createObjectStore('tables');
    created.createObjectStore('recorded', { autoIncrement: true });
    created.createObjectStore('replay');
  },
});

const PLAYED = 'mock.played';

export const progress: Progress = {
  get: () => JSON.parse(sessionStorage.getItem(PLAYED) ?? '[]') as number[],
  set: (played) => sessionStorage.setItem(PLAYED, JSON.stringify(played)),
};
