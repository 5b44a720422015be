import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lookup } from 'mime-types';
import { ranged } from './hard-pages';
import { scratchFolder } from './scratch';
import { page, redirect, send, startSite } from './site';
import { shell } from './tools';

export const POST = { author: '示例创作者', caption: '今天的晚霞 #随手拍' };

/** Three seconds of picture and sound, in every form that a site may serve it. */
function encode() {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'key.bin'), '0123456789abcdef');
  writeFileSync(join(folder, 'key.info'), 'key.bin\nkey.bin\n');
  const hls = '-c copy -hls_time 1 -hls_playlist_type vod';
  const fragments = '-c copy -movflags frag_keyframe+empty_moov+default_base_moof';
  const forms = [
    '-f lavfi -i testsrc2=s=320x180:r=10:d=3 -f lavfi -i sine=d=3 -c:v libx264 -g 10 -c:a aac clip.mp4',
    `-i clip.mp4 ${hls} plain.m3u8`,
    `-i clip.mp4 ${hls} -hls_key_info_file key.info keyed.m3u8`,
    `-i clip.mp4 ${hls} -hls_flags single_file single.m3u8`,
    `-i clip.mp4 ${hls} -an -hls_segment_type fmp4 -hls_fmp4_init_filename picture-init.mp4 picture.m3u8`,
    `-i clip.mp4 ${hls} -vn -hls_segment_type fmp4 -hls_fmp4_init_filename sound-init.mp4 sound.m3u8`,
    '-i clip.mp4 -c copy -seg_duration 1 template.mpd',
    '-i clip.mp4 -c copy -seg_duration 1 -single_file 1 ranges.mpd',
    `-i clip.mp4 ${fragments} -an -f mp4 only-picture.m4s`,
    `-i clip.mp4 ${fragments} -vn -f mp4 only-sound.m4s`,
    `-i clip.mp4 -c copy -encryption_scheme cenc-aes-ctr -encryption_key ${'1'.repeat(32)} -encryption_kid ${'2'.repeat(32)} locked.mp4`,
  ];
  shell(forms.map((form) => `ffmpeg -v error ${form}`).join('\n'), folder);
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

export const playing = (source, more = '') =>
  page(`<h1>A video</h1><video src="${source}" controls></video>${more}`);

/** A player that a script feeds, as hls.js and dash.js do. This one only asks for the manifest. */
const streaming = (manifest) =>
  page(`<h1>A stream</h1><video id="player" width="320" height="180"></video>
    <script>player.src = URL.createObjectURL(new MediaSource()); fetch('${manifest}').then((got) => got.text())</script>`);

const feeding = (files, seconds) =>
  page(`<h1>Fed by script</h1><video id="player"></video><script>
    const source = new MediaSource();
    player.src = URL.createObjectURL(source);
    source.onsourceopen = async () => {
      const buffers = ${JSON.stringify(files)}.map(([url, type]) => [url, source.addSourceBuffer(type)]);
      source.duration = ${seconds};
      for (const [url, buffer] of buffers) {
        buffer.appendBuffer(await (await fetch(url, { headers: { Range: 'bytes=0-19999' } })).arrayBuffer());
      }
    }</script>`);

const APART = [
  ['/only-picture.m4s', 'video/mp4; codecs="avc1.64000c"'],
  ['/only-sound.m4s', 'audio/mp4; codecs="mp4a.40.2"'],
];

export async function startVideoSite(more = {}) {
  const files = encode();
  const clip = files['clip.mp4'];
  const playlist = (text) => send('application/vnd.apple.mpegurl', text);
  const [plain, template] = [String(files['plain.m3u8']), String(files['template.mpd'])];
  const manifests = {
    '/master.m3u8': playlist(`#EXTM3U
#EXT-X-MEDIA:TYPE=AUDIO,GROUP-ID="a",NAME="main",DEFAULT=YES,URI="sound.m3u8"
#EXT-X-STREAM-INF:BANDWIDTH=1000,AUDIO="a"
absent-low.m3u8
#EXT-X-STREAM-INF:BANDWIDTH=9000,AUDIO="a"
picture.m3u8
`),
    '/twice.m3u8': playlist(plain.replace(/#EXTINF[^]*\.ts\n/, '$&#EXT-X-DISCONTINUITY\n$&')),
    '/gap.m3u8': playlist(plain.replace('plain1.ts', 'absent.ts')),
    '/live.m3u8': playlist(plain.replace(/#EXT-X-(ENDLIST|PLAYLIST-TYPE).*\n/g, '')),
    '/fairplay.m3u8': playlist(
      plain.replace(
        '#EXTINF',
        '#EXT-X-KEY:METHOD=SAMPLE-AES,URI="skd://k",KEYFORMAT="com.apple.streamingkeydelivery"\n$&',
      ),
    ),
    '/widevine.mpd': send(
      'application/dash+xml',
      template.replace(
        '<Representation',
        '<ContentProtection schemeIdUri="urn:uuid:EDEF8BA9-79D6-4ACE-A3C8-27DCD51D21ED"/>$&',
      ),
    ),
    '/endless.mpd': send('application/dash+xml', template.replace(/ r="\d+"/, ' r="2000000000"')),
  };
  const served = Object.entries(files).map(([name, bytes]) => [
    `/${name}`,
    ranged(lookup(name) || 'video/mp4', bytes),
  ]);
  const routes = { ...Object.fromEntries(served), ...manifests };
  const streams = Object.keys(routes).filter((path) => /\.(m3u8|mpd)$/.test(path));
  const markup = {
    '@type': 'VideoObject',
    name: '晚霞',
    description: POST.caption,
    author: { name: POST.author },
  };

  const site = await startSite({
    ...routes,
    ...Object.fromEntries(streams.map((path) => [`/watch${path}`, streaming(path)])),
    '/marked-up': playing(
      '/clip.mp4',
      `<script type="application/ld+json">${JSON.stringify(markup)}</script>`,
    ),
    '/rendered': page(`<header><span class="user-name">访客</span></header>
      <video id="player" width="320" height="180"></video><b class="author-name">@${POST.author}</b>
      <p data-e2e="video-desc">${POST.caption}</p><ul class="comment-list"><li class="user-name">路人</li></ul>
      <script>player.onplay = () => player.src || (player.src = '/clip.mp4')</script>`),
    '/declared': page('<meta property="og:video" content="/clip.mp4">A poster only'),
    '/advertised': playing(
      '/clip.mp4?advertisement',
      `<script>document.querySelector('video').onended = ({ target }) => (target.src = '/feature.mp4')</script>`,
    ),
    '/feature.mp4': ranged('video/mp4', files['only-picture.m4s']),
    '/leaves-at-end': playing(
      '/clip.mp4',
      `<script>document.querySelector('video').onended = () => (location.href = '/article')</script>`,
    ),
    '/native-hls': playing('/plain.m3u8'),
    '/fed': feeding(APART, 3.1),
    '/fed-in-pieces': feeding(APART, 60),
    '/guarded': (request, response) => {
      response.setHeader('Set-Cookie', 'pass=1');
      page('<h1>A video</h1><video src="/moved" preload="none" controls></video>')(request, response);
    },
    '/moved': redirect('/guarded.mp4'),
    '/guarded.mp4': (request, response) => {
      const { cookie, referer, range } = request.headers;
      if (cookie !== 'pass=1' || !referer || !range) return send('text/plain', 'No', 403)(request, response);
      const start = Number(/\d+/.exec(range)[0]);
      const part = clip.subarray(start, start + 30_000);
      const given = `bytes ${start}-${start + part.length - 1}/${clip.length}`;
      send('video/mp4', part, 206, { 'Content-Range': given })(request, response);
    },
    '/breaks-off': playing('/half.mp4'),
    '/half.mp4': (request, response) => {
      response.writeHead(200, { 'Content-Type': 'video/mp4', 'Content-Length': clip.length });
      response.write(clip.subarray(0, 30_000), () => request.socket.end());
    },
    '/locked': playing('/locked.mp4'),
    '/refused': playing('/absent.mp4'),
    '/page-instead': playing('/article'),
    ...more,
  });
  return { ...site, clip };
}
