// These run in the page, so each is self-contained.

/** Opens the chosen file. Null if the browser cannot. */
export async function openChosenFile(video: HTMLVideoElement) {
  const file = document.querySelector('input')?.files?.[0];
  if (!file) return null;
  await new Promise((resolve) => {
    video.onloadeddata = video.onerror = resolve;
    video.src = URL.createObjectURL(file);
  });
  if (video.error) return null;
  // A browser's own recording gives no duration until it has been read to its end.
  if (video.duration === Infinity)
    await new Promise((resolve) => {
      video.onseeked = video.onerror = resolve;
      video.currentTime = 1e9;
    });
  const { duration, videoWidth } = video;
  return { seconds: Number.isFinite(duration) ? duration : undefined, hasPicture: videoWidth > 0 };
}

/** The picture at a time, in base64. Null if it cannot be decoded. */
export async function drawAt(
  video: HTMLVideoElement,
  { seconds, edge, mediaType }: { seconds: number; edge: number; mediaType: string },
) {
  if (video.error) return null;
  await new Promise((resolve) => {
    video.onseeked = video.onerror = resolve;
    video.currentTime = seconds;
  });
  if (video.error || video.readyState < video.HAVE_CURRENT_DATA) return null;
  const scale = Math.min(1, edge / Math.max(video.videoWidth, video.videoHeight));
  const canvas = document.createElement('canvas');
  const width = (canvas.width = Math.max(1, Math.round(video.videoWidth * scale)));
  const height = (canvas.height = Math.max(1, Math.round(video.videoHeight * scale)));
  canvas.getContext('2d')?.drawImage(video, 0, 0, width, height);
  return { width, height, base64: canvas.toDataURL(mediaType, 0.82).split(',')[1] ?? '' };
}
