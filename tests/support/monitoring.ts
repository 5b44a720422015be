import sharp from 'sharp';
import { expect, vi } from 'vitest';
import { seeded } from '../../scripts/bench/lib/seeded';
import { eventually } from './eventually';
import { atEnd } from './scratch';
import { send, startSite } from './site';

export const PARAGRAPHS = [
  '清晨六点，我们从村口出发，沿着新修的石阶向山顶走去。雾还没有散，远处的梯田只露出几道弯弯的轮廓。',
  '向导说，这条路原来是采药人踩出来的，最窄的地方只能侧着身子通过，如今两边都装上了结实的栏杆。',
  '走到半山腰的观景台时，太阳正好从云层后面钻出来，整片云海被染成了金色，同行的人都忘记了拍照。',
  '下山以后，我们在一户农家吃了午饭。主人端出自己种的青菜和腊肉，还讲起了他年轻时在山里遇见黑熊的故事。',
];
export const ARTICLE = PARAGRAPHS.join('\n');
/** Two of the paragraphs, in the other order, in traditional characters, and a little reworded. */
export const COPY = [
  '走到半山腰的觀景臺時 太陽恰好從雲層後面鑽出來！整片雲海被染成了金色 同行的人都忘記了拍照',
  '清晨六點 我們從村口出發 沿著新修的石階往山頂走去 霧還沒有散 遠處的梯田只露出幾道彎彎的輪廓',
];
export const paragraphs = (lines) => lines.map((line) => `<p>${line}</p>`).join('');

/** Overlapping shapes, which stand in for a photograph. */
export function scene(seed) {
  const { between } = seeded(seed);
  const shapes = Array.from(
    { length: 220 },
    () =>
      `<circle cx="${between(0, 640)}" cy="${between(0, 480)}" r="${between(5, 45)}" fill="hsl(${between(0, 360)},50%,${between(20, 85)}%)"/>`,
  );
  return sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="480"><rect width="640" height="480" fill="#789"/>${shapes.join('')}</svg>`,
    ),
  )
    .png()
    .toBuffer();
}

export const stolen = (picture) =>
  sharp(picture)
    .extract({ left: 70, top: 30, width: 500, height: 380 })
    .resize(330)
    .flop()
    .jpeg({ quality: 45 })
    .toBuffer();

/** A site whose `routes` a test can change while it runs. `asked` has each request's path, time and headers. */
export async function startChangingSite() {
  const [routes, asked] = [{}, []];
  const site = await startSite();
  site.server.removeAllListeners('request').on('request', (request, response) => {
    asked.push({ url: request.url, at: Date.now(), headers: request.headers });
    (routes[request.url.split('?')[0]] ?? send('text/plain', 'Not found', 404))(request, response);
  });
  atEnd(site.close);
  return { ...site, routes, asked };
}

/** The monitor with its last run, once it is at rest. */
export async function afterRun(client, { id }) {
  const monitor = await eventually(async () => {
    const now = await client.call('getMonitor', { id });
    expect(now.isRunning).toBe(false);
    return now;
  }, 110_000);
  const { list, total } = await client.call('listMonitorRuns', { id });
  return { ...monitor, run: list[0], runs: total };
}

export const runNow = async (client, { id }) => afterRun(client, await client.call('runMonitor', { id }));

const LISTS = { website: 'listPageFindings', article: 'listArticleFindings', picture: 'listPictureFindings' };
export const findingsOf = async (client, { id, type }, more) =>
  (await client.call(LISTS[type], { id, pageSize: 100, ...more })).list;

export const messageWith = (client, words) =>
  vi.waitUntil(async () => (await client.call('listMessages', { q: words })).list[0]?.text.en, {
    timeout: 110_000,
    interval: 200,
  });
