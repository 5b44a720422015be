import { skipToken, useQuery } from '@tanstack/react-query';
import type { StoredFile } from '#generated/types';
import { fetchFile } from '../../api/download';

/** The holder and a share's visitor fetch a file from different addresses. */
export type SourceOf = (file: StoredFile) => string;

/** A sealed file never changes, so it is fetched once. */
export function useFileContent<Content>(
  sourceOf: SourceOf,
  file: StoredFile | undefined,
  read: (text: string) => Content,
  maxBytes = Infinity,
) {
  async function fetchContent(file: StoredFile) {
    const part = file.bytes > maxBytes ? { Range: `bytes=0-${maxBytes - 1}` } : undefined;
    return read(await (await fetchFile(sourceOf(file), part)).text());
  }
  return useQuery({
    queryKey: ['file', file?.id, maxBytes],
    staleTime: Infinity,
    queryFn: file ? () => fetchContent(file) : skipToken,
  });
}
