// Apart from download.ts, so that the offline viewer can save a file without the API's client.
export function saveFrom(href: string, name: string) {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

export function saveBlob(blob: Blob, name: string) {
  const href = URL.createObjectURL(blob);
  saveFrom(href, name);
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
