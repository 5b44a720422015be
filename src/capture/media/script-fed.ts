// A script may feed a player from files that no manifest lists: whole, or by ranges, with picture and sound apart.

import type { Exchange } from '../network/exchange';
import { keepFile, keepTracks, reasonFor, type Job } from './keep';
import { runMediaTask } from './media-thread';
import { isEncrypted } from './source';
import type { Player } from './types';

const MAX_CANDIDATES = 8;

const looksLikeMedia = ({ url, type, method, answer }: Exchange) =>
  ['Fetch', 'XHR'].includes(type) &&
  method === 'GET' &&
  (/^(video|audio)\//.test(answer?.mimeType ?? '') || /\.(mp4|m4[sav]|webm)$/i.test(new URL(url).pathname));

/** Only a file as long as the player says that its content is can be that content, and not a piece of it. */
const isAsLong = (seconds: number, { seconds: whole = NaN }: Player) =>
  Math.abs(seconds - whole) <= Math.max(0.3, whole / 100);

/** Says whether the player's content was found. */
export async function preserveScriptFed(job: Job, player: Player, used: Set<string>): Promise<boolean> {
  const { run, fetcher, signal, record } = job;
  const addresses = new Set(run.recorder.exchanges.filter(looksLikeMedia).map(({ url }) => url));
  const matches = [];
  for (const url of [...addresses].filter((each) => !used.has(each)).slice(0, MAX_CANDIDATES)) {
    try {
      const file = await fetcher.get(url);
      const contents =
        file.cut || (await isEncrypted(file)) ? undefined : await runMediaTask('probe', file.path, signal);
      if (contents && isAsLong(contents.seconds, player)) matches.push({ ...file, address: url, contents });
    } catch (error) {
      reasonFor(run, error);
    }
  }
  matches.sort((a, b) => b.bytes - a.bytes);
  const picture = matches.find(({ contents }) => contents.hasVideo);
  const sound = picture?.contents.hasAudio ? undefined : matches.find(({ contents }) => contents.hasAudio);
  const main = picture ?? sound;
  if (!main || (player.showsPicture && !picture) || (player.playsSound && !main.contents.hasAudio && !sound))
    return false;
  for (const { address } of matches) used.add(address);
  record.url = main.address;
  if (picture && sound) await keepTracks(job, [picture.path, sound.path]);
  else await keepFile(job, main.path, 'original', main.contents);
  return true;
}
