import { onTestFinished, vi } from 'vitest';
import examples from '../../generated/examples.json';
import { operations } from '../../generated/operations';
import { PUBLIC_ROUTES } from '../../src/web/routes';
import { addRecords } from './demo-records';

/** A page is opened as the first of these that may use it. */
const ROLES = ['holder', 'enforcer', 'notary', 'appraiser', 'operator'];

/** The pages' own declarations, loaded without a browser. */
export async function loadResources() {
  vi.stubGlobal('navigator', { languages: ['en'], userAgent: '' });
  vi.stubGlobal('location', new URL('http://127.0.0.1'));
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.doMock('../../src/web/host', () => ({ ROUTER_BASE: '/', API_BASE: '' }));
  const { RESOURCES, MENU_ORDER } = await import('../../src/web/resources');
  vi.doUnmock('../../src/web/host');
  vi.unstubAllGlobals();
  return { RESOURCES, MENU_ORDER };
}

const pagesOf = ({ list, show, create = [], edit, more = [] }) =>
  [list, show, ...create, edit, ...more].filter(Boolean);

const firstOf = async (client, operation, input) => {
  const [row] = (await client.call(operation, input)).list;
  if (!row) throw new Error(`${operation} lists nothing to open`);
  return row;
};

/** A remote browser that runs for as long as the test does. */
async function openBrowser(holder, route) {
  const { id, no } = await holder.call('createProcess', {
    device: route.includes('mobile') ? 'phone' : 'desktop',
  });
  await vi.waitFor(() => holder.call('getProcessLink', { id }), { timeout: 90_000, interval: 200 });
  onTestFinished(() => holder.call('stopProcess', { id }).then(() => holder.settled(id)));
  return `${id}/${no}`;
}

/** The first rule that matches a public route gives its address. */
const publicRules = ({ visitor, holder }, { share, pictureUrl, videoUrl, lawyerCase }) => [
  [
    /(news|help-document)\/:id/,
    async (route) =>
      route.replace(':id', (await firstOf(visitor, route.includes('news') ? 'listNews' : 'listHelp')).id),
  ],
  [/lawyer\/:id/, async (route) => route.replace(':id', (await firstOf(visitor, 'listLawyers')).id)],
  [/case\/:token/, (route) => route.replace(':token', lawyerCase.token)],
  [
    /guided\/:token/,
    async (route) => {
      const { id } = await holder.call('createGuidedRecording', { scene: 'shopApp' });
      return route.replace(':token', (await holder.call('getGuidedRecording', { id })).token);
    },
  ],
  [/:fileUrl/, () => `/mobile/preview/${encodeURIComponent(pictureUrl)}/image/0`],
  [/previewProgress/, () => `/mobile/previewProgress${videoUrl}`],
  [/auth-login/, async (route) => `${route}?appId=${(await visitor.call('startQrSignIn')).appId}`],
  [/:id|:token/, (route) => route.replace(':attestationId', share.id).replace(/:id|:token/, share.token)],
  [/preview\/info|attestation-mobile$/, (route) => `${route}?token=${share.token}`],
  [/exception/, (route) => `${route}?errorCode=500001`],
  [/\*/, () => '/nowhere'],
  [/./, (route) => route],
];

const consoleRules = ({ holder }, { orders, wechatOrder }, { name, list, show, create }, client) => {
  // A resource of which the demo has no record gets one from the contract's example.
  async function row() {
    const [first] = (await client.call(list.operation, list.fixed)).list;
    return first ?? client.call(create[0].operation, examples[create[0].operation].body);
  }
  return [
    [/:orderId/, (route) => route.replace(':orderId?', orders.unpaid[name].id)],
    [/success$/, (route) => `${route}?id=${orders.paid.id}`],
    [/wePay/, (route) => `${route}?id=${wechatOrder.id}`],
    [
      /appraisal-attestation/,
      async (route) =>
        route.replace(':id', (await firstOf(holder, 'listOrderItems', { id: orders.paid.id })).id),
    ],
    [/:proId/, async (route) => route.replace(':proId/:baoquanNo', await openBrowser(holder, route))],
    [/:id/, async (route) => route.replace(':id', (await row()).id)],
    [/./, async (route) => (route === show?.route ? `${route}?id=${(await row()).id}` : route)],
  ];
};

/** Every route, with who opens it, and a function that gives its address on a record of the demo. */
export async function visitsOf(demo) {
  const clients = {};
  for (const role of ROLES) clients[role] = await demo.signInAs(role);
  const records = await addRecords(demo, clients.operator);
  const visit = (route, role, rules) => ({
    route,
    role,
    address: () => rules.find(([pattern]) => pattern.test(route))[1](route),
  });

  const visits = PUBLIC_ROUTES.map(({ path }) =>
    visit(path, path.startsWith('/app/') ? 'holder' : 'visitor', publicRules(demo, records)),
  );
  for (const resource of (await loadResources()).RESOURCES) {
    for (const { route, operation } of pagesOf(resource)) {
      const role = ROLES.find((one) => operations[operation].roles.includes(one));
      visits.push(visit(route, role, consoleRules(demo, records, resource, clients[role])));
    }
  }
  return [...new Map(visits.map((one) => [one.route, one])).values()];
}
