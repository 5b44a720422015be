import { expect, test } from 'vitest';
import contract from '../../generated/openapi.json';
import { breakingChanges } from '../../scripts/generate/breaking';

const STOP = '/api/monitor/stop/{id}';

function changesAfter(change) {
  const later = structuredClone(contract);
  change(later.components.schemas, later.paths[STOP].post, later.paths);
  return breakingChanges(contract, later);
}

test('additions and looser rules break nothing', () => {
  const changes = changesAfter((schemas, stop, paths) => {
    schemas.Monitor.properties.colour = { type: 'string' };
    schemas.Monitor.required.push('colour', 'url');
    schemas.MonitorExtension.properties.reason = { type: 'string' };
    schemas.MonitorExtension.required = [];
    schemas.CheckInterval.enum.push('monthly');
    schemas.Months.maximum = 60;
    stop['x-roles'].push('notary');
    paths['/api/new'] = { post: { ...stop, operationId: 'somethingNew' } };
  });
  expect(changes).toEqual([]);
});

test.each([
  ['stopMonitor: it is gone', (_schemas, stop) => (stop.operationId = 'endMonitor')],
  [
    `stopMonitor: it moved from POST ${STOP} to PUT ${STOP}`,
    (_schemas, stop, paths) => (paths[STOP] = { put: stop }),
  ],
  [
    'stopMonitor: the role enforcer may no longer call it',
    (_schemas, stop) => (stop['x-roles'] = ['holder']),
  ],
  ['stopMonitor: it no longer takes the credential apiKey', (_schemas, stop) => stop.security.pop()],
  [
    'stopMonitor: a key now needs the scope read',
    (_schemas, stop) => stop.security.at(-1).apiKey.push('read'),
  ],
  [
    'stopMonitor: query.why is now required',
    (_schemas, stop) => stop.parameters.push({ name: 'why', in: 'query', required: true, schema: {} }),
  ],
  [
    'stopMonitor: it no longer answers 200 with application/json',
    (_schemas, stop) => delete stop.responses[200],
  ],
  ['extendMonitor: body.months has a lower maximum', ({ Months }) => (Months.maximum = 12)],
  ['extendMonitor: body.months has a higher minimum', ({ Months }) => (Months.minimum = 2)],
  ['extendMonitor: body.months changed from integer to string', ({ Months }) => (Months.type = 'string')],
  ['updateMonitor: body.selector has a new pattern', ({ Selector }) => (Selector.pattern = '^#')],
  ['updateMonitor: body.keywords is gone', ({ MonitorChanges }) => delete MonitorChanges.properties.keywords],
  [
    'updateMonitor: body.interval no longer takes "hourly"',
    ({ CheckInterval }) => CheckInterval.enum.shift(),
  ],
  ['listMonitors: reply 200.data.list[].id may now be missing', ({ Monitor }) => Monitor.required.shift()],
  ['getMonitor: reply 200.data.url is gone', ({ Monitor }) => delete Monitor.properties.url],
  [
    'getMonitor: reply 200.data.status is never "ended" any more',
    ({ MonitorStatus }) => MonitorStatus.enum.pop(),
  ],
])('it says "%s"', (expected, change) => expect(changesAfter(change)).toContain(expected));
