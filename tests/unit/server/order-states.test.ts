import { describe, expect, test } from 'vitest';
import { enums } from '../../../generated/enums';
import { deadlineOf, dueOnOf } from '../../../src/server/modules/judicial/calendar/deadlines';
import {
  addWorkingDays,
  knowsYearOf,
  workingDaysBetween,
} from '../../../src/server/modules/judicial/calendar/working-days';
import { movesOpenTo } from '../../../src/server/modules/judicial/orders/permissions';
import { ENDED, statusAfter } from '../../../src/server/modules/judicial/states';
import fc from 'fast-check';
import { forAll } from '../../support/property';

// A line is: statuses, a move, where it leads (= for the same status), and who may make it.
const COMMON = `
  unpaid pay checking applicant
  checking pass submitted
  checking failCheck failedCheck
  submitted accept accepted staff
  submitted askForMore incomplete staff
  incomplete supplement submitted applicant
  accepted askForMore supplementing handlers
  supplementing supplement accepted applicant
  accepted,supplementing assign = staff
  submitted,incomplete,accepted,supplementing refuse refused staff
  unpaid,submitted,incomplete,accepted,supplementing abandon abandoned applicant
  sealing deliver issued
  sealing print posting
  posting post issued staff`;
const SIGNED = `${COMMON}
  unsigned edit = applicant
  unsigned sign unpaid applicant
  unsigned abandon abandoned applicant
  reviewing approve sealing colleague
  reviewing refuse refused staff`;
const RULES = {
  notarization: `${SIGNED}
    accepted draft reviewing handlers
    reviewing sendBack accepted staff
    reviewing abandon abandoned applicant`,
  appraisal: `${SIGNED}
    accepted extend = handlers
    accepted draft cosigning handlers
    cosigning cosign reviewing partner
    cosigning,reviewing sendBack accepted staff
    cosigning refuse refused staff
    cosigning,reviewing abandon abandoned applicant`,
  seal: `${COMMON}
    accepted approve sealing handlers`,
  purchase: `${SIGNED}
    accepted order ordered handlers
    ordered payGoods goodsPaid handlers
    goodsPaid receive received handlers
    received unbox unboxed handlers
    unboxed sealGoods goodsSealed handlers
    goodsSealed draft reviewing handlers
    reviewing sendBack goodsSealed staff
    ordered,goodsPaid,received,unboxed,goodsSealed assign = staff
    ordered,goodsPaid,received,unboxed,goodsSealed refuse refused staff`,
};
const PEOPLE = ['applicant', 'author', 'partner', 'colleague'];
const GROUPS = { staff: PEOPLE.slice(1), handlers: ['author', 'partner'] };

describe.each(enums.JudicialService)('%s', (service) => {
  const rules = RULES[service]
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' '));

  test.each(enums.JudicialStatus)('at %s allows just its moves, to just their people', (status) => {
    const acceptedOn = status === 'submitted' ? null : '2026-03-02';
    const order = {
      service,
      status,
      acceptedOn,
      handlers: [{ id: 'author' }, { id: 'partner' }],
      signers: [{ id: 'author' }],
    };
    const roleOf = (id) => (id === 'applicant' ? 'holder' : service === 'appraisal' ? 'appraiser' : 'notary');
    for (const move of enums.JudicialMove) {
      const [, , next, who] =
        rules.find(([from, name]) => name === move && from.split(',').includes(status)) ?? [];
      if (next) expect(statusAfter(order, move), move).toBe(next === '=' ? status : next);
      else expect(() => statusAfter(order, move), move).toThrow();
      const allowed = PEOPLE.filter((id) =>
        movesOpenTo({ role: roleOf(id), actor: { id } }, order, []).includes(move),
      );
      expect(allowed, move).toEqual(GROUPS[who] ?? (who ? [who] : []));
    }
  });

  test('has no dead end', () => {
    const reached = rules.map(([, , next]) => next).filter((next) => next !== '=');
    const left = rules.flatMap(([from]) => from.split(','));
    expect(new Set(reached.filter((status) => !left.includes(status)))).toEqual(new Set(ENDED));
  });
});

describe('working days', () => {
  const calendar = new Map([
    ['2026-03-04', { isWorking: false }],
    ['2026-03-08', { isWorking: true }],
  ]);

  test.each([
    ['2026-03-02', 1, '2026-03-03'],
    ['2026-03-03', 1, '2026-03-05'],
    ['2026-03-06', 1, '2026-03-08'],
    ['2026-03-14', 5, '2026-03-20'],
  ])('from %s, %i later is %s', (from, count, day) =>
    expect(addWorkingDays(calendar, from, count)).toBe(day),
  );

  test('counting undoes adding', () =>
    forAll(fc.integer({ min: 10, max: 28 }), fc.nat(90), (day, count) => {
      const from = `2026-02-${day}`;
      return workingDaysBetween(calendar, from, addWorkingDays(calendar, from, count)) === count;
    }));

  test('the wait for a supplement does not count, and has no deadline', () => {
    const order = {
      service: 'seal',
      status: 'supplementing',
      acceptedOn: '2026-03-09',
      pauses: [{ from: '2026-03-10', until: '2026-03-12' }, { from: '2026-03-13' }],
    };
    expect(dueOnOf(calendar, { ...order, pauses: [] })).toBe('2026-03-16');
    expect(dueOnOf(calendar, order, '2026-03-16')).toBe('2026-03-19');
    expect(deadlineOf(calendar, order)).toBeNull();
  });

  test('a year with a few days entered is not known yet', () =>
    expect(knowsYearOf(calendar, '2026-05-01')).toBe(false));
});
