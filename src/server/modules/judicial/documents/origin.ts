import { pageCaution } from '#rules/evidence-texts';
import { printedLink } from '../../../pdf/names';
import { manifestOf } from '../../evidence';

/** What was given to be preserved: a link, or a file's name. */
export function sourceOf({ manifest }: { manifest: string | null }) {
  const { url, fileName } = manifest ? manifestOf({ manifest }).source : {};
  return url ?? fileName;
}

/**
 * Where evidence came from, as it was sealed. A file's name could pass for a link that was visited,
 * and an error page for the page that was meant, so both are marked.
 */
export function originOf({ manifest }: { manifest: string | null }) {
  const { url, finalUrl, fileName, httpStatus = 0, page } = manifest ? manifestOf({ manifest }).source : {};
  const lines = [
    url,
    finalUrl && finalUrl !== url && `跳转至 ${printedLink(finalUrl)}`,
    fileName && `提交人所给的文件名：${fileName}`,
  ];
  return {
    source: lines.filter(Boolean).join('\n'),
    caution: httpStatus >= 400 ? `网站返回的是错误页（HTTP ${httpStatus}）` : (pageCaution(page)?.zh ?? ''),
  };
}
