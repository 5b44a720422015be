// A script may feed a player from files that no manifest lists: whole, or by ranges, with video and audio separate.
import type { Player } from '../derived/derived';
import type { Exchange } from '../network/exchange';
import { runMediaTask } from './media-thread';
import { reasonFor, saveMediaFile, saveTracks, type MediaContext } from './save';
import { isEncrypted } from './source';

const MAX_CANDIDATES = 8;

const looksLikeMedia = ({ url, type, method, response }: Exchange) =>
  ['Fetch', 'XHR'].includes(type) &&
  method === 'GET' &&
  (/^(video|audio)\//.test(response?.mimeType ?? '') || /\.(mp4|m4[sav]|webm)$/i.test(new URL(url).pathname));

/** A file is the player's whole content only if it has the duration that the player reports. */
const isAsLong = (seconds: number, { seconds: whole = NaN }: Player) =>
  Math.abs(seconds - whole) <= Math.max(0.3, whole / 100);

/** Says whether the player's content was found. */
export async function preserveScriptFed(
  context: MediaContext,
  player: Player,
  used: Set<string>,
): Promise<boolean> {
  const { run, fetcher, signal, record } = context;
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
  if (picture && sound) await saveTracks(context, [picture.path, sound.path]);
  else await saveMediaFile(context, main.path, 'original', main.contents);
  return true;
}
