import { DownloadOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button, Spin } from 'antd';
// Built as a worker and not copied, so that its syntax is lowered for the oldest browsers.
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?worker&url';
import { useRef } from 'react';
import { download, fetchFile } from '../../api/download';
import { LoadError } from '../../kit';
import { useText } from '../../locales/locale';
import { TEXTS } from './texts';

/** Twice the size of print, so that it stays sharp on a dense screen. */
const SCALE = 2;

async function drawPages(pdf: Blob, into: HTMLElement, signal: AbortSignal) {
  const { getDocument, GlobalWorkerOptions } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  GlobalWorkerOptions.workerSrc = workerUrl;
  const doc = await getDocument({ data: await pdf.arrayBuffer(), isEvalSupported: false }).promise;
  try {
    for (let number = 1; number <= doc.numPages && !signal.aborted; number++) {
      const page = await doc.getPage(number);
      const viewport = page.getViewport({ scale: SCALE });
      const canvas = Object.assign(document.createElement('canvas'), {
        width: viewport.width,
        height: viewport.height,
      });
      await page.render({ canvas, viewport }).promise;
      // A screen reader reads the canvas's fallback text.
      canvas.textContent = (await page.getTextContent()).items
        .map((item) => ('str' in item ? item.str : ''))
        .join('');
      if (!signal.aborted) into.append(canvas);
    }
  } finally {
    await doc.destroy();
  }
}

interface Props {
  url: string;
  name: string;
  /** Changes when the content does, for an address that stays the same. */
  version: number;
  onShown?: () => void;
}

/** Drawn by the page itself, because phones show no PDF in a frame. */
export function PdfView({ url, name, version, onShown }: Props) {
  const t = useText();
  const pages = useRef<HTMLDivElement>(null);
  const query = useQuery({
    queryKey: ['pdf', url, version],
    gcTime: 0,
    async queryFn({ signal }) {
      const pdf = await fetchFile(url);
      pages.current?.replaceChildren();
      if (pages.current) await drawPages(pdf, pages.current, signal);
      onShown?.();
      return pdf;
    },
  });
  return (
    <div className="stack tight">
      {query.isError && <LoadError query={query} />}
      <Spin spinning={query.isPending}>
        <div
          ref={pages}
          className="pdf-view"
          tabIndex={0}
          role="document"
          lang="zh-CN"
          aria-label={name}
          aria-busy={query.isPending}
          hidden={query.isError}
        />
      </Spin>
      <div>
        <Button icon={<DownloadOutlined />} onClick={() => void download(url, `${name}.pdf`)}>
          {t(TEXTS.download, { name })}
        </Button>
      </div>
    </div>
  );
}
