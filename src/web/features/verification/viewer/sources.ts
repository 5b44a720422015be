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

const isDirectory = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

async function itemsUnder(entry: FileSystemEntry): Promise<SourceItem[]> {
  if (!isDirectory(entry)) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [itemOf(entry.fullPath.slice(1), file)];
  }
  const reader = entry.createReader();
  const items: SourceItem[] = [];
  // It gives a hundred at a time.
  for (;;) {
    const children = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (children.length === 0) return items;
    for (const child of children) items.push(...(await itemsUnder(child)));
  }
}

/** Call it within the drop's event, after which the browser withdraws the items. */
export function chosenByDrop({ items }: DataTransfer): Promise<Chosen[]> {
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  return Promise.all(
    dropped.flatMap(({ entry, file }) => {
      if (!entry?.isDirectory) return file ? Promise.resolve(chosenZip(file)) : [];
      return itemsUnder(entry).then((found) => ({ name: entry.name, source: { items: found } }));
    }),
  );
}
