// These run in a browser, so each is self-contained.

export interface FrameContent {
  /** In base 64. Empty for a blank page, and absent if it has not changed. */
  picture?: string;
  lines: string[];
  pointer?: { x: number; y: number; isDown: boolean };
}

export interface EncodedFrame {
  timestamp: number;
  isKey: boolean;
  data: string;
  config?: Omit<VideoDecoderConfig, 'description'> & { description?: string };
}

export interface FrameEncoder {
  encodeFrame(content: FrameContent, milliseconds: number, keyFrame: boolean): Promise<EncodedFrame[]>;
  /** A PNG, in base 64. */
  drawScreenshot(content: FrameContent): Promise<string>;
}

export async function createFrameEncoder(
  layout: Record<'width' | 'height' | 'captionHeight', number>,
): Promise<FrameEncoder | undefined> {
  const { width, height, captionHeight } = layout;
  const LINE_HEIGHT = 18;
  const size = { width, height: height + captionHeight };
  const toBase64 = (buffer: AllowSharedBufferSource) =>
    btoa(Array.from(new Uint8Array(buffer as ArrayBuffer), (byte) => String.fromCharCode(byte)).join(''));

  // Not with ImageDecoder, whose cache grows to 450 MiB.
  function decode(picture: string) {
    const text = atob(picture);
    const data = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) data[index] = text.charCodeAt(index);
    return createImageBitmap(new Blob([data]));
  }

  // The caption lies above the page, out of reach of what a site draws and of a player's controls.
  function paint(
    canvas: OffscreenCanvas,
    picture: ImageBitmap | undefined,
    { lines, pointer }: FrameContent,
  ) {
    const context = canvas.getContext('2d', { alpha: false });
    if (!context) return;
    context.fillStyle = '#fff';
    context.fillRect(0, captionHeight, width, height);
    if (picture)
      context.drawImage(picture, 0, captionHeight, width, (picture.height * width) / picture.width);
    if (pointer) {
      context.beginPath();
      context.arc(pointer.x, captionHeight + pointer.y, pointer.isDown ? 12 : 6, 0, 2 * Math.PI);
      context.fillStyle = '#e8202099';
      context.fill();
    }
    context.fillStyle = '#10274f';
    context.fillRect(0, 0, width, captionHeight);
    context.fillStyle = '#fff';
    context.font = '14px sans-serif';
    lines.forEach((line, index) => context.fillText(line, 6, (index + 1) * LINE_HEIGHT));
  }

  const frames: EncodedFrame[] = [];
  const encoder = new VideoEncoder({
    error: () => undefined,
    output(chunk, { decoderConfig } = {}) {
      const data = new ArrayBuffer(chunk.byteLength);
      chunk.copyTo(data);
      const config = decoderConfig && {
        ...decoderConfig,
        description: decoderConfig.description && toBase64(decoderConfig.description),
      };
      frames.push({ timestamp: chunk.timestamp, isKey: chunk.type === 'key', data: toBase64(data), config });
    },
  });
  // H.264 plays on every phone, but not every build of Chromium can write it.
  for (const codec of ['avc1.420020', 'vp09.00.31.08']) {
    const config: VideoEncoderConfig = {
      codec,
      ...size,
      bitrate: 3 * width * height,
      framerate: 10,
      latencyMode: 'realtime',
    };
    if (encoder.state === 'unconfigured' && (await VideoEncoder.isConfigSupported(config)).supported)
      encoder.configure(config);
  }
  if (encoder.state !== 'configured') return undefined;

  const videoCanvas = new OffscreenCanvas(size.width, size.height);
  let latest: ImageBitmap | undefined;
  return {
    async encodeFrame(content, milliseconds, keyFrame) {
      if (content.picture !== undefined) {
        latest?.close();
        latest = content.picture ? await decode(content.picture) : undefined;
      }
      paint(videoCanvas, latest, content);
      const frame = new VideoFrame(videoCanvas, { timestamp: milliseconds * 1000 });
      encoder.encode(frame, { keyFrame });
      frame.close();
      await encoder.flush();
      return frames.splice(0);
    },
    async drawScreenshot(content) {
      const canvas = new OffscreenCanvas(size.width, size.height);
      const picture = await decode(content.picture ?? '');
      paint(canvas, picture, content);
      picture.close();
      return toBase64(await (await canvas.convertToBlob()).arrayBuffer());
    },
  };
}

/** Without an index, lists the options of the drop-down list that is open. With one, chooses from it. */
export function useOpenList(index: number | null): string[] | undefined {
  const list = document.activeElement;
  if (!(list instanceof HTMLSelectElement) || list.multiple || list.size > 1) return undefined;
  const options = [...list.options].filter(({ disabled, hidden }) => !disabled && !hidden).slice(0, 1000);
  if (index === null)
    return list.matches(':open') ? options.map(({ label }) => label.slice(0, 200)) : undefined;
  const chosen = options[index];
  if (!chosen) return undefined;
  chosen.selected = true;
  for (const type of ['input', 'change']) list.dispatchEvent(new Event(type, { bubbles: true }));
  return undefined;
}
