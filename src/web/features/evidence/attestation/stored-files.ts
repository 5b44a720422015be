import { useQuery } from '@tanstack/react-query';
import type { StoredFile } from '#generated/types';
import { urlOf } from '../../../api/client';
import { fetchFile } from '../../../api/download';

export const sourceOf = ({ id }: StoredFile) => urlOf('getFile', { id });

/** A sealed file never changes, so it is fetched once. */
export const useContent = <Content>(file: StoredFile, read: (text: string) => Content, maxBytes = Infinity) =>
  useQuery({
    queryKey: ['file', file.id],
    staleTime: Infinity,
    async queryFn() {
      const part = file.bytes > maxBytes ? { Range: `bytes=0-${maxBytes - 1}` } : undefined;
      return read(await (await fetchFile(sourceOf(file), part)).text());
    },
  });
