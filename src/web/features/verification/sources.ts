// What a user chose in the browser, as the verifier reads it.
import type { PackageSource } from '#proof';

export interface Chosen {
  name: string;
  source: PackageSource;
}

export const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

export const zipSourceOf = (file: File) => ({
  size: file.size,
  read: (offset: number, length: number) => bytesOf(file.slice(offset, offset + length)),
});

export const chosenZip = (file: File): Chosen => ({ name: file.name, source: zipSourceOf(file) });

export const chosenFolder = (files: File[]): Chosen => ({
  name: files[0]?.webkitRelativePath.split('/')[0] ?? '',
  source: {
    items: files.map((file) => ({
      name: file.webkitRelativePath,
      bytes: file.size,
      pipeTo: (sink) =>
        file
          .stream()
          .pipeTo(sink)
          .then(() => true),
    })),
  },
});
