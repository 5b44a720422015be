import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startSite } from '../support/site';
import { startCapturer } from '../support/site-capture';
import { lacks, shell } from '../support/tools';
import { playing, POST, startVideoSite } from '../support/video-site';

/** What ffmpeg decodes from each preserved video. It fails on any damaged frame. */
const decoded = ({ files }) =>
  files
    .filter(({ role }) => role === 'video')
    .map(({ location }) => {
      const frames = shell(
        `ffmpeg -v error -xerror -i ${location} -fps_mode passthrough -f framemd5 -`,
      ).split('\n');
      const of = (stream) => frames.filter((line) => line.startsWith(`${stream},`));
      return { pictures: of(0).map((line) => line.split(' ').at(-1)), hasSound: of(1).length > 120 };
    });

describe.skipIf(lacks('ffmpeg')).concurrent('a video capture', () => {
  let site, forbidden, capturer, whole;
  const capture = (path, type = 'video') => capturer.capture(site.url + path, { type });

  beforeAll(async () => {
    forbidden = await startSite();
    site = await startVideoSite({ '/elsewhere': playing(`${forbidden.url}/clip.mp4`) });
    capturer = startCapturer({ allowHosts: [site.host] });
    [whole] = decoded(await capture('/declared'));
    expect([whole.pictures.length, whole.hasSound]).toEqual([30, true]);
  });
  afterAll(() => Promise.all([capturer.close(), site.close(), forbidden.close()]));

  test.each(['/marked-up', '/rendered'])(
    '%s gives the file itself, with author and caption',
    async (path) => {
      const { warnings, extracted, read, report } = await capture(path);
      expect(warnings).toEqual([]);
      expect(read('video').map((bytes) => bytes.equals(site.clip))).toEqual([true]);
      expect(extracted).toMatchObject(POST);
      expect(report.actions.some(({ action }) => action === 'play')).toBe(path === '/rendered');
    },
  );

  test('joins ranges, sending the cookies and referrer of the page, and says who fetched them', async () => {
    const { warnings, read, report, archive } = await capture('/guarded', 'web');
    expect(warnings).toEqual([]);
    expect(read('video').map((bytes) => bytes.equals(site.clip))).toEqual([true]);
    expect(report.notes.map(({ en }) => en).join()).toContain('fetched by the platform');
    const ranges = (await archive()).responses.filter(({ status }) => status === 206);
    expect(Buffer.concat(ranges.map(({ body }) => body)).equals(site.clip)).toBe(true);
  });

  test.each([
    ['/watch/plain.m3u8', 'hls', '/plain2.ts'],
    ['/watch/keyed.m3u8', 'hls', '/key.bin'],
    ['/watch/single.m3u8', 'hls', '/single.ts'],
    ['/watch/master.m3u8', 'hls', '/sound-init.mp4'],
    ['/native-hls', 'hls', '/plain2.ts'],
    ['/watch/template.mpd', 'dash', '/chunk-stream0-00003.m4s'],
    ['/watch/ranges.mpd', 'dash', '/ranges-stream1.mp4'],
    ['/fed', 'script', '/only-sound.m4s'],
  ])(
    '%s becomes one playable file with every picture, and its pieces are archived',
    async (path, kind, piece) => {
      const result = await capture(path);
      expect(result.warnings).toEqual([]);
      expect(decoded(result)).toEqual([whole]);
      expect(result.report.media).toMatchObject([
        { kind, files: [{ name: 'video-001.mp4', made: 'remuxed' }] },
      ]);
      expect((await result.archive()).at(piece)).toBeDefined();
    },
  );

  test('preserves the video that follows an advertisement, and says so', async () => {
    const { warnings, report } = await capture('/advertised');
    expect(warnings).toEqual([]);
    expect(report.media.map(({ url, files }) => [url.replace(site.url, ''), files.length])).toEqual([
      ['/clip.mp4?advertisement', 1],
      ['/feature.mp4', 1],
    ]);
    expect(report.notes.map(({ en }) => en).join()).toContain('may be an advertisement');
  });

  test('stays on a page that would leave when its video ends', async () => {
    const { warnings, finalUrl, extracted } = await capture('/leaves-at-end');
    expect([warnings, finalUrl, extracted.title]).toEqual([[], `${site.url}/leaves-at-end`, 'A video']);
  });

  test('a stream whose time starts anew gives a file for each part', async () => {
    expect(decoded(await capture('/watch/twice.m3u8'))).toEqual([whole, whole]);
  });

  test.each([
    ['/watch/gap.m3u8', 'mediaSegmentsMissing', 'lacks 1 of its 3 segments. The first: HTTP 404', 1],
    ['/watch/live.m3u8', 'mediaLive', 'is live', 1],
    ['/breaks-off', 'mediaCut', 'is incomplete', 1],
    ['/watch/fairplay.m3u8', 'mediaProtected', 'com.apple', 0],
    ['/watch/widevine.mpd', 'mediaProtected', 'Widevine', 0],
    ['/locked', 'mediaProtected', 'CENC', 0],
    ['/refused', 'mediaFailed', 'HTTP 404', 0],
    ['/page-instead', 'mediaFailed', 'neither video nor audio', 0],
    ['/watch/endless.mpd', 'mediaFailed', 'not preserved', 0],
    ['/fed-in-pieces', 'mediaNotPreserved', 'blob:', 0],
    ['/article', 'noVideo', 'No video', 0],
  ])('%s is partial: %s', async (path, code, words, videos) => {
    const { outcome, warnings, codes, read } = await capture(path);
    expect(warnings).toContainEqual(expect.objectContaining({ code, en: expect.stringContaining(words) }));
    expect([outcome, read('video').length, codes.includes('noVideo')]).toEqual([
      'partial',
      videos,
      videos === 0,
    ]);
  });

  test('fetches nothing from an address that the guard refuses', async () => {
    const { codes } = await capture('/elsewhere');
    expect(codes).toEqual(expect.arrayContaining(['mediaFailed', 'addressRefused']));
    expect(forbidden.requests).toEqual([]);
  });
});
