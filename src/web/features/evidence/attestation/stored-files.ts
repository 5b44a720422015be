import type { StoredFile } from '#generated/types';
import { urlOf } from '../../../api/client';
import { useFileContent } from '../../evidence-view';
import type { Report } from './report';

export const sourceOf = ({ id }: StoredFile) => urlOf('getFile', { id });

export const useContent = <Content>(
  file: StoredFile | undefined,
  read: (text: string) => Content,
  maxBytes?: number,
) => useFileContent(sourceOf, file, read, maxBytes);

export const useReport = (file: StoredFile | undefined) =>
  useContent(file, (text) => JSON.parse(text) as Report);
