// What a user chose or dropped in the browser, as the verifier reads it.
import type { PackageSource, SourceItem } from '#proof';

export interface Chosen {
  name: string;
  source: PackageSource;
}

export const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

const zipSourceOf = (file: File) => ({
  size: file.size,
  read: (offset: number, length: number) => bytesOf(file.slice(offset, offset + length)),
});

const itemOf = (name: string, file: File): SourceItem => ({
  name,
  bytes: file.size,
  pipeTo: (sink) =>
    file
      .stream()
      .pipeTo(sink)
      .then(() => true),
  open: () => Promise.resolve(zipSourceOf(file)),
});

export const chosenZip = (file: File): Chosen => ({ name: file.name, source: zipSourceOf(file) });

export const chosenFolder = (files: File[]): Chosen => ({
  name: files[0]?.webkitRelativePath.split('/')[0] ?? '',
  source: { items: files.map((file) => itemOf(file.webkitRelativePath, file)) },
});

/** Chrome's way into a dropped folder. The older one, `webkitGetAsEntry`, fails on a page opened from disk. */
type Handle = { name: string } & (
  { kind: 'file'; getFile(): Promise<File> } | { kind: 'directory'; values(): AsyncIterable<Handle> }
);
type Dropped = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle | null> };

async function itemsUnder(handle: Handle, parent = ''): Promise<SourceItem[]> {
  const path = parent + handle.name;
  if (handle.kind === 'file') return [itemOf(path, await handle.getFile())];
  const items: SourceItem[] = [];
  for await (const child of handle.values()) items.push(...(await itemsUnder(child, `${path}/`)));
  return items;
}

export const isFolder = (item: DataTransferItem | undefined) =>
  item?.webkitGetAsEntry()?.isDirectory ?? false;

/** Call it within the drop's event, after which the browser withdraws the item. */
export async function chosenByDrop(item: Dropped): Promise<Chosen> {
  const file = isFolder(item) ? null : item.getAsFile();
  if (file) return chosenZip(file);
  const handle = await item.getAsFileSystemHandle?.();
  if (!handle) throw new Error('This browser cannot read what was dropped');
  return { name: handle.name, source: { items: await itemsUnder(handle) } };
}
