import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { comparePictures, isRecognisable, sketchOf } from '#matching';
import { halfFor, seeded, type Random, type Trial } from './seeded';

export const PHOTO_FOLDERS = [
  '/usr/share/backgrounds',
  '/usr/share/palapeli',
  '/usr/share/tuxpaint/templates',
  '/usr/share/games/pysiogame',
];

interface Photo {
  bytes: Buffer;
  width: number;
  height: number;
}

async function photoOf(picture: sharp.Sharp, quality = 90): Promise<Photo> {
  const { data, info } = await picture.jpeg({ quality }).toBuffer({ resolveWithObject: true });
  return { bytes: data, width: info.width, height: info.height };
}

/** Every JPEG that a monitor would accept, once. Thumbnails are small, and fall out. */
async function loadPhotos(): Promise<Photo[]> {
  const paths = PHOTO_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const photos = new Map<string, Photo>();
  for (const path of paths.filter((one) => /\.jpe?g$/.test(one) && !/_\d+x\d+|preview/.test(one)).sort()) {
    const bytes = readFileSync(path);
    const photo = await photoOf(sharp(bytes).resize(800, 800, { fit: 'inside', withoutEnlargement: true }));
    const sketch = await sketchOf(photo.bytes);
    if (photo.width >= 280 && sketch && isRecognisable(sketch))
      photos.set(createHash('sha256').update(bytes).digest('hex'), photo);
  }
  return [...photos.values()];
}

type Alter = (photo: Photo) => Promise<Photo>;
const cut = ({ bytes, width, height }: Photo, left: number, top: number, across: number, down: number) =>
  photoOf(
    sharp(bytes).extract({
      left: Math.floor(left * width),
      top: Math.floor(top * height),
      width: Math.floor(across * width),
      height: Math.floor(down * height),
    }),
  );

function alterations({ between }: Random): Record<string, Alter> {
  const resized: Alter = ({ bytes, width }) =>
    photoOf(sharp(bytes).resize(Math.max(160, Math.round(width * between(0.25, 1.5)))));
  const recompressed: Alter = ({ bytes }) => photoOf(sharp(bytes), Math.round(between(15, 50)));
  const mirrored: Alter = ({ bytes }) => photoOf(sharp(bytes).flop());
  const watermarked: Alter = ({ bytes, width, height }) => {
    const marks = `<rect x="70%" y="85%" width="28%" height="12%" fill="#c00"/>
      <text x="8%" y="${between(30, 70)}%" font-size="${width / 8}" font-weight="bold" fill="white" opacity="${between(0.4, 0.9)}" transform="rotate(${between(-15, 15)})">example.com</text>`;
    return photoOf(
      sharp(bytes).composite([
        {
          input: Buffer.from(
            `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${marks}</svg>`,
          ),
        },
      ]),
    );
  };
  const cropped: Alter = (photo) => {
    const [across, down] = [between(0.65, 0.95), between(0.65, 0.95)];
    return cut(photo, between(0, 1 - across), between(0, 1 - down), across, down);
  };
  const together: Alter = (photo) =>
    cropped(photo).then(mirrored).then(watermarked).then(resized).then(recompressed);
  return {
    resized,
    recompressed,
    watermarked,
    mirrored,
    'cropped (65% to 95% of each side)': cropped,
    'all together': together,
  };
}

/** The original's outlines and colours under another's detail, which perceptual hashes take for a copy. */
async function withOutlinesOf({ bytes, width, height }: Photo, other: Photo) {
  const pixels = (given: Buffer, blur: number) =>
    sharp(given)
      .resize(320, Math.round((320 * height) / width), { fit: 'fill' })
      .toColourspace('srgb')
      .blur(blur)
      .raw()
      .toBuffer({ resolveWithObject: true });
  const [outlines, sharpOne, blurred] = await Promise.all([
    pixels(bytes, 16),
    pixels(other.bytes, 0.3),
    pixels(other.bytes, 16),
  ]);
  const mixed = Uint8ClampedArray.from(
    outlines.data,
    (value, at) => value + (sharpOne.data[at] ?? 0) - (blurred.data[at] ?? 0),
  );
  return photoOf(sharp(mixed, { raw: outlines.info }));
}

export async function pictureTrials(seed: number): Promise<Trial[]> {
  const random = seeded(seed);
  const { pick, between } = random;
  const photos = halfFor(seed, await loadPhotos());
  console.log(`Seed ${seed} has ${photos.length} pictures.`);
  const trials: Trial[] = [];
  async function add(
    kind: string,
    isCopy: boolean,
    count: number,
    make: (photo: Photo, other: Photo) => Promise<Photo[]>,
  ) {
    for (let made = 0; made < count; made++) {
      const photo = pick(photos);
      const pair = await make(photo, pick(photos.filter((one) => one !== photo)));
      const [original, found] = await Promise.all(pair.map(({ bytes }) => sketchOf(bytes)));
      const similarity = original && found ? comparePictures(original, found).similarity : 0;
      trials.push({ kind, isCopy, isFound: (threshold) => similarity >= threshold });
    }
  }
  for (const [kind, alter] of Object.entries(alterations(random)))
    await add(kind, true, 100, async (photo) => [photo, await alter(photo)]);
  await add('another picture', false, 1400, async (photo, other) => [
    photo,
    await cut(other, between(0, 0.2), between(0, 0.2), 0.8, 0.8),
  ]);
  await add('another part of the same scene', false, 300, (photo) =>
    Promise.all([0, 0.55].map((left) => cut(photo, left, between(0, 0.2), 0.45, 0.8))),
  );
  await add('the same outlines and colours', false, 300, async (photo, other) => [
    photo,
    await withOutlinesOf(photo, other),
  ]);
  return trials;
}
