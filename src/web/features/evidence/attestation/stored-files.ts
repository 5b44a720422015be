import { skipToken, useQuery } from '@tanstack/react-query';
import type { StoredFile } from '#generated/types';
import { urlOf } from '../../../api/client';
import { fetchFile } from '../../../api/download';
import type { Report } from './report';

export const sourceOf = ({ id }: StoredFile) => urlOf('getFile', { id });

async function readText(file: StoredFile, maxBytes: number) {
  const part = file.bytes > maxBytes ? { Range: `bytes=0-${maxBytes - 1}` } : undefined;
  return (await fetchFile(sourceOf(file), part)).text();
}

/** A sealed file never changes, so it is fetched once. */
export const useContent = <Content>(
  file: StoredFile | undefined,
  read: (text: string) => Content,
  maxBytes = Infinity,
) =>
  useQuery({
    queryKey: ['file', file?.id],
    staleTime: Infinity,
    queryFn: file ? () => readText(file, maxBytes).then(read) : skipToken,
  });

export const useReport = (file: StoredFile | undefined) =>
  useContent(file, (text) => JSON.parse(text) as Report);
