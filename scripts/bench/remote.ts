// How smooth and how quick the remote browser is, through the relay, while it records.
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { median, report } from './lib/figures';
import { openRemote } from './lib/remote';

const WATCH_SECONDS = 20;
const CLICKS = 41;

const pictures = new EventEmitter();
const remote = await openRemote((jpeg) => pictures.emit('picture', jpeg, performance.now()));

remote.go('/?moving');
await sleep(5000);
let frames = 0;
const count = () => frames++;
pictures.on('picture', count);
await sleep(WATCH_SECONDS * 1000);
pictures.off('picture', count);

remote.go('/');
await sleep(3000);
pictures.on('picture', (jpeg: Buffer, at: number) => {
  void sharp(jpeg)
    .extract({ left: 40, top: 40, width: 1, height: 1 })
    .raw()
    .toBuffer()
    .then(([red = 0]) => pictures.emit(red < 128 ? 'black' : 'white', at));
});
const delays: number[] = [];
for (let click = 0; click < CLICKS; click++) {
  const sentAt = performance.now();
  for (const type of ['down', 'up'] as const) remote.send({ type, x: 600, y: 300 });
  const [shownAt] = (await once(pictures, click % 2 ? 'white' : 'black')) as [number];
  delays.push(shownAt - sentAt);
  await sleep(300);
}
await remote.finish();

const rate = frames / WATCH_SECONDS;
report('Remote browser, scrolling text', `${rate.toFixed(1)} frames a second`, '10 or more', rate >= 10);
report(
  'Remote browser, click to picture',
  `median ${median(delays).toFixed(0)} ms, worst ${Math.max(...delays).toFixed(0)} ms`,
  'median under 200 ms',
  median(delays) < 200,
);
