// Shows one checked file, from bytes that were digested once more as they were loaded.
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { formatSize, plainLine } from '#rules/format';
import type { Text } from '#rules/text';
import { saveBlob } from '../../../api/save';
import { useText } from '../../../locales/locale';
import { useExamined } from './parts';
import { decodeText, MAX_TEXT_BYTES, PAGE_GUARD, wayOf, type Viewable, type Way } from './showing';
import { bytesOf } from './sources';

const TEXTS = {
  loading: { zh: '正在读取…', en: 'Reading…' },
  changed: {
    zh: '该文件在核验之后被改动或移走了，因此不予显示。请重新选择，再核验一次。',
    en: 'This file was changed or moved after the check, so it is not shown. Choose it and check again.',
  },
  unshowable: {
    zh: '此浏览器无法显示这种文件。请保存后用相应的程序打开；文件来自外部，请留意安全。',
    en: 'This browser cannot show such a file. Save it, and open it with its own program. It came from outside, so take care.',
  },
  save: { zh: '保存此文件（{size}）', en: 'Save this file ({size})' },
  cut: {
    zh: '只显示了开头部分，全文请保存后查看。',
    en: 'Only the beginning is shown. Save it to read the rest.',
  },
  page: {
    zh: '页面副本由平台用存档内容重建，不运行脚本，也不联网；与截图不一致时，以截图为准。',
    en: 'The platform rebuilt this copy from the archive. It runs no script and uses no network. Where it differs from the screenshots, they count.',
  },
} satisfies Record<string, Text>;

/** The width of the window that desktop captures use. At any other, a page would lay itself out differently. */
const DESKTOP_WIDTH = 1366;
const PHONE_WIDTH = 390;

function PageCopy({ html, title, isPhone }: { html: string; title: string; isPhone?: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(DESKTOP_WIDTH);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect.width || DESKTOP_WIDTH));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const width = isPhone ? PHONE_WIDTH : DESKTOP_WIDTH;
  const scale = Math.min(1, room / width);
  const style = { width, height: `${100 / scale}%`, transform: `scale(${scale})` };
  return (
    <div ref={box} className="viewer-page">
      <iframe sandbox="" srcDoc={PAGE_GUARD + html} title={title} style={style} />
    </div>
  );
}

/** Markup and text are read into a string, and never get an address. */
async function prepare(blob: Blob, way: Way, type: string) {
  if (way === 'page') return blob.text();
  if (way === 'text') return decodeText(await bytesOf(blob.slice(0, MAX_TEXT_BYTES)));
  return URL.createObjectURL(blob.slice(0, blob.size, type));
}

interface Props {
  file: Viewable;
  isPhone?: boolean;
  /** Shown if the browser cannot show the file itself. */
  instead?: ReactNode;
}

export function Content({ file, isPhone, instead }: Props) {
  const t = useText();
  const { load } = useExamined();
  const { way, type = '' } = wayOf(file) ?? {};
  const [content, setContent] = useState<string>();
  const [failure, setFailure] = useState<'changed' | 'unshowable' | undefined>(
    way ? undefined : 'unshowable',
  );
  useEffect(() => {
    if (!way) return;
    const prepared = load(file.sha256).then((blob) => prepare(blob, way, type));
    prepared.then(setContent, () => setFailure('changed'));
    if (way !== 'page' && way !== 'text')
      return () =>
        void prepared.then(
          (url) => URL.revokeObjectURL(url),
          () => undefined,
        );
  }, [load, file.sha256, way, type]);

  const title = plainLine(file.label);
  const media = { src: content, onError: () => setFailure('unshowable') };
  const views: Record<Way, ReactNode> = {
    picture: (
      <div className="viewer-scroll" tabIndex={0}>
        <img {...media} alt={title} />
      </div>
    ),
    video: <video {...media} controls aria-label={title} />,
    sound: <audio {...media} controls aria-label={title} />,
    pdf: <iframe src={`${content}#navpanes=0`} title={title} />,
    text: (
      <pre className="viewer-scroll" tabIndex={0}>
        {content}
      </pre>
    ),
    page: <PageCopy html={content ?? ''} title={title} isPhone={isPhone} />,
  };
  const save = () =>
    void load(file.sha256).then(
      (blob) => saveBlob(blob, file.name),
      () => setFailure('changed'),
    );
  return (
    <div className="viewer-content">
      <div className="viewer-bar">
        <span className="viewer-note">{plainLine(file.name)}</span>
        <button type="button" onClick={save}>
          {t(TEXTS.save, { size: formatSize(file.bytes) })}
        </button>
      </div>
      {failure && <p className={failure === 'changed' ? 'viewer-fault' : undefined}>{t(TEXTS[failure])}</p>}
      {failure === 'unshowable' && instead}
      {!failure && way && (content === undefined ? <p>{t(TEXTS.loading)}</p> : views[way])}
      {way === 'page' && <p className="viewer-note">{t(TEXTS.page)}</p>}
      {way === 'text' && file.bytes > MAX_TEXT_BYTES && <p className="viewer-note">{t(TEXTS.cut)}</p>}
    </div>
  );
}
