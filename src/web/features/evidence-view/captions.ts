import type { StoredFile } from '#generated/types';
import { captionOf, type ReportOfFiles } from '#rules/screenshot-captions';
import type { Text } from '#rules/text';
import { FIELD_LABELS } from '../../locales/fields';
import { useFileContent, type SourceOf } from './use-content';

/** Gives the caption of each of `files`, from the report among them. */
export function useCaptions(files: StoredFile[], sourceOf: SourceOf) {
  const reportFile = files.find(({ role }) => role === 'report');
  const report = useFileContent(sourceOf, reportFile, (text) => JSON.parse(text) as ReportOfFiles).data;
  return (file: StoredFile): Text | undefined => {
    if (file.role === 'linked')
      return file.name.startsWith('shop-') ? FIELD_LABELS.shopPage : FIELD_LABELS.licence;
    return captionOf(report, file.name);
  };
}
