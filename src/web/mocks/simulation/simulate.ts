// The mock server: access, validation, the scenario, and then the operation itself.
import pLimit from 'p-limit';
import { enums } from '#generated/enums';
import { collections, mocks } from '#generated/mocks';
import type { Account, Role } from '#generated/types';
import type { Effect, Row } from '#rules/mock-table';
import { SHOW_TYPE } from '#rules/wire';
import { mockOf, rolesOf, type Call, type Reply } from '../call';
import { fail, succeed } from '../replies';
import { applyEffect } from './effects';
import { dataSetOf, SHORT_LIMIT_MS, SLOW_MS, type Scenario } from './scenarios';
import { seedRows } from './seeds';

export interface Settings {
  role: Role;
  isSignedIn: boolean;
  scenario: Scenario;
}

export interface SimulationStore {
  settings(): Settings;
  change(settings: Partial<Settings>): void;
  load(table: string): Promise<Row[] | undefined>;
  save(table: string, rows: Row[]): Promise<unknown>;
  wait(ms: number): Promise<void>;
}

/** These never fail in a scenario, because no page opens without them. */
const isEssential = ({ id }: Call) =>
  ['getDictionary', 'getHeaderToken', 'getSignInWays'].includes(id) || mockOf(id).login !== undefined;

const isShowType = (scenario: string): scenario is keyof typeof SHOW_TYPE => scenario in SHOW_TYPE;

const accountOf = (role: Role): Account => ({ ...mocks.getAccount.example, role, loginName: role });

export function createSimulation(store: SimulationStore) {
  /** Two changes at once would each save the rows without the other. */
  const oneAtATime = pLimit(1);

  async function scenarioFailure(call: Call, scenario: Scenario): Promise<Reply | undefined> {
    const { reads, data } = mockOf(call.id);
    if (scenario === 'slow') await store.wait(SLOW_MS);
    if (isEssential(call)) return undefined;
    // The pages put no time limit on a file.
    if (scenario === 'timeout' && data) return store.wait(SHORT_LIMIT_MS * 2).then(() => fail('late', call));
    if (scenario === 'failedLoads' && reads) return fail('staged', call);
    if (isShowType(scenario) && !reads) return fail('staged', call, { showType: SHOW_TYPE[scenario] });
    return undefined;
  }

  function refusal(call: Call, { role, isSignedIn, scenario }: Settings): Reply | undefined {
    const roles = rolesOf(call.id);
    if (!roles.includes('visitor')) {
      if (!isSignedIn || scenario === 'expired') return fail('notSignedIn', call);
      if (!roles.includes(role)) return fail('forbidden', call);
    }
    return call.faults.length > 0 ? fail('invalid', call, { fieldErrors: call.faults }) : undefined;
  }

  /** Any password will do. A login name that is a role's name picks that role. */
  function signIn({ input }: Call, settings: Settings): Reply {
    const role = enums.Role.find((one) => one === input.loginName) ?? settings.role;
    store.change({ role, isSignedIn: true, ...(settings.scenario === 'expired' && { scenario: 'normal' }) });
    return succeed({ ...mocks.signIn.example, account: accountOf(role) });
  }

  async function act(call: Call, effect: Effect, scenario: Scenario): Promise<Reply> {
    const collection = collections[effect.rows];
    if (!collection) throw new Error(`The mocks have no rows of ${effect.rows}`);
    const dataSet = dataSetOf(scenario);
    const table = `${dataSet}/${effect.rows}`;
    const rows = (await store.load(table)) ?? seedRows(collection, dataSet);
    const [reply, changed] = applyEffect(call, effect, collection, rows);
    if (changed) await store.save(table, changed);
    return reply;
  }

  return async function answer(call: Call): Promise<Reply> {
    const settings = store.settings();
    const failure = refusal(call, settings) ?? (await scenarioFailure(call, settings.scenario));
    if (failure) return failure;
    const { login, effect, data, example } = mockOf(call.id);
    if (login === 'begins') return signIn(call, settings);
    if (login === 'describes') return succeed(accountOf(settings.role));
    if (login === 'ends') store.change({ isSignedIn: false });
    if (!data) return { status: 200 };
    return effect ? oneAtATime(() => act(call, effect, settings.scenario)) : succeed(example);
  };
}
