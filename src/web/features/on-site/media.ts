import type { RecordingStart, SceneType } from '#generated/types';
import { truncate } from '#rules/format';
import type { Text } from '#rules/text';
import { LocalRecording, type RecordingOptions } from './local-recording';
import { ON_SITE_TEXTS as TEXTS } from './texts';

type MediaType = RecordingStart['mediaType'];

/** H.264 first, which every phone plays. Safari's WebM is unreliable. */
const FORMATS = {
  video: ['video/mp4;codecs=avc1,mp4a.40.2', 'video/webm;codecs=vp9,opus', 'video/mp4', 'video/webm'],
  audio: ['audio/mp4;codecs=mp4a.40.2', 'audio/webm', 'audio/mp4', 'audio/ogg'],
};
const PART_MS = 1000;
const REAR = { facingMode: 'environment' };
/** These filters are made for calls, and could remove sounds that are evidence. */
const UNFILTERED = { echoCancellation: false, noiseSuppression: false };

/** Why this browser cannot record, if it cannot. */
export function whyUnsupported(type: SceneType): Text | undefined {
  if (!isSecureContext) return TEXTS.insecure;
  const has =
    'mediaDevices' in navigator &&
    'locks' in navigator &&
    (type === 'screen' ? 'getDisplayMedia' : 'getUserMedia') in navigator.mediaDevices;
  return has && (type === 'photo' || 'MediaRecorder' in window) ? undefined : TEXTS.unsupported;
}

export const adviceFor = ({ name }: Error): Text =>
  name === 'NotAllowedError'
    ? TEXTS.refused
    : name === 'NotSupportedError'
      ? TEXTS.unsupported
      : TEXTS.missing;

export function openSource(type: SceneType): Promise<MediaStream> {
  const { mediaDevices } = navigator;
  // eslint-disable-next-line local/oldest-browsers -- No iPhone has it, which whyUnsupported tells the user.
  if (type === 'screen') return mediaDevices.getDisplayMedia({ video: true, audio: true });
  if (type === 'sound') return mediaDevices.getUserMedia({ audio: UNFILTERED });
  return mediaDevices.getUserMedia(
    type === 'photo'
      ? { video: { ...REAR, width: 4096 } }
      : { video: { ...REAR, width: 1280 }, audio: UNFILTERED },
  );
}

export const closeSource = (stream: MediaStream) => stream.getTracks().forEach((track) => track.stop());

const startOf = (type: SceneType, mediaType: MediaType, stream: MediaStream) => ({
  ...{ type, mediaType, deviceStartedAt: new Date().toISOString() },
  deviceName: truncate(navigator.userAgent, 300),
  sensors:
    truncate(
      stream
        .getTracks()
        .map(({ label }) => label)
        .filter(Boolean)
        .join(', '),
      300,
    ) || undefined,
});

export async function takePhoto(
  options: RecordingOptions,
  stream: MediaStream,
  preview: HTMLVideoElement,
): Promise<LocalRecording> {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: preview.videoWidth,
    height: preview.videoHeight,
  });
  canvas.getContext('2d')?.drawImage(preview, 0, 0);
  const start = startOf('photo', 'image/jpeg', stream);
  const photo = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, start.mediaType, 0.95));
  if (!photo) throw new DOMException('No picture', 'NotReadableError');
  const recording = LocalRecording.begin(options, start);
  recording.add(photo);
  recording.finish();
  await recording.stop();
  return recording;
}

/** It records until the stream is closed. Only the user's Stop, through `recording.finish`, makes it complete. */
export function startRecorder(
  options: RecordingOptions,
  type: SceneType,
  stream: MediaStream,
): LocalRecording {
  const hasSound = stream.getAudioTracks().length > 0;
  const formats = FORMATS[type === 'sound' ? 'audio' : 'video'].map((format) =>
    hasSound ? format : format.replace(/,.*/, ''),
  );
  const mimeType = formats.find((format) => MediaRecorder.isTypeSupported(format));
  if (!mimeType) throw new DOMException('No format', 'NotSupportedError');
  // An MP4 recorder hands over a part only at a key frame.
  const recorder = new MediaRecorder(stream, {
    mimeType,
    videoKeyFrameIntervalDuration: 2 * PART_MS,
  } as MediaRecorderOptions);
  recorder.start(PART_MS);
  const recording = LocalRecording.begin(
    options,
    startOf(type, mimeType.replace(/;.*/, '') as MediaType, stream),
  );
  recorder.ondataavailable = ({ data }) => recording.add(data);
  recorder.onerror = () => recording.markInterrupted('recorderFailed');
  recorder.onstop = () => void recording.stop();
  for (const track of stream.getTracks()) {
    // A phone silences the camera and the microphone for a call, or when it is locked. A still screen is muted too.
    if (type !== 'screen') {
      track.onmute = () => recording.markInterrupted('sourceMuted');
      if (track.muted) recording.markInterrupted('sourceMuted');
    }
    track.onended = () => {
      // Browsers report their own Stop sharing button and a closed window in the same way.
      recording.finish(type === 'screen' ? 'sharingEnded' : 'sourceLost');
      closeSource(stream);
    };
  }
  return recording;
}
