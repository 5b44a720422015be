import * as media from 'mediabunny';
import type { Contents } from './types';

/** Playlists are left out: they would make the library open other files. */
const FORMATS = media.ALL_FORMATS.filter((format) => format !== media.HLS);

const open = (path: string) => new media.Input({ source: new media.FilePathSource(path), formats: FORMATS });

/** Throws unless the file holds a picture or a sound. */
export async function probe(path: string): Promise<Contents> {
  const input = open(path);
  try {
    const hasVideo = (await input.getPrimaryVideoTrack()) !== null;
    const hasAudio = (await input.getPrimaryAudioTrack()) !== null;
    const seconds = (await input.computeDuration()) - Math.max(0, await input.getFirstTimestamp());
    if (!(hasVideo || hasAudio) || !(seconds > 0)) throw new Error('no picture or sound');
    const { mimeType } = await input.getFormat();
    return {
      mediaType: hasVideo ? mimeType : mimeType.replace('video/', 'audio/'),
      hasVideo,
      hasAudio,
      seconds,
    };
  } finally {
    input.dispose();
  }
}

interface Copier {
  packets: AsyncIterator<media.EncodedPacket, void>;
  add(packet: media.EncodedPacket): Promise<void>;
}

async function addTrack(output: media.Output, track: media.InputTrack): Promise<Copier> {
  const packets = new media.EncodedPacketSink(track).packets(undefined, undefined, {
    verifyKeyPackets: true,
  });
  if (track.isVideoTrack()) {
    const [codec, decoderConfig] = [await track.getCodec(), await track.getDecoderConfig()];
    if (!codec || !decoderConfig) throw new Error('unknown video codec');
    const source = new media.EncodedVideoPacketSource(codec);
    output.addVideoTrack(source, { rotation: await track.getRotation() });
    return { packets, add: (packet) => source.add(packet, { decoderConfig }) };
  }
  const sound = track as media.InputAudioTrack;
  const [codec, decoderConfig] = [await sound.getCodec(), await sound.getDecoderConfig()];
  if (!codec || !decoderConfig) throw new Error('unknown audio codec');
  const source = new media.EncodedAudioPacketSource(codec);
  output.addAudioTrack(source);
  return { packets, add: (packet) => source.add(packet, { decoderConfig }) };
}

/** Earliest first, so that video and audio are interleaved. */
async function copyPackets(copiers: Copier[], start: number) {
  const heads = await Promise.all(
    copiers.map(async (each) => ({ ...each, next: await each.packets.next() })),
  );
  for (;;) {
    const waiting = heads.flatMap((head) => (head.next.done ? [] : { head, packet: head.next.value }));
    const [first] = waiting.sort((a, b) => a.packet.timestamp - b.packet.timestamp);
    if (!first) return;
    const { head, packet } = first;
    await head.add(packet.clone({ timestamp: Math.max(0, packet.timestamp - start) }));
    head.next = await head.packets.next();
  }
}

/** Copies the first video track and the last audio track of the sources into one MP4 file. Nothing is encoded anew. */
export async function remux({ sources, target }: { sources: string[]; target: string }): Promise<Contents> {
  const inputs = sources.map(open);
  try {
    const pictures = await Promise.all(inputs.map((input) => input.getPrimaryVideoTrack()));
    const sounds = await Promise.all(inputs.map((input) => input.getPrimaryAudioTrack()));
    const tracks = [pictures.find(Boolean), sounds.findLast(Boolean)].filter((track) => !!track);
    const format = new media.Mp4OutputFormat({ fastStart: false });
    const output = new media.Output({ format, target: new media.FilePathTarget(target) });
    const copiers = [];
    for (const track of tracks) copiers.push(await addTrack(output, track));
    await output.start();
    await copyPackets(
      copiers,
      Math.min(...(await Promise.all(tracks.map((track) => track.getFirstTimestamp())))),
    );
    await output.finalize();
    return await probe(target);
  } finally {
    for (const input of inputs) input.dispose();
  }
}
