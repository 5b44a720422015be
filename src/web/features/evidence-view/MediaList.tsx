import { Fragment, useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import type { StoredFile } from '#generated/types';
import type { Text } from '#rules/text';
import { isPicture, isPlayable, Player } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { hasCopy, type FileAccess } from './access';
import { useCaptions } from './captions';
import { FileCopy } from './copy/FileCopy';
import { useHit } from './search/hits';
import './evidence-view.css';

const TEXTS = {
  seekable: {
    zh: '播放的是平台为便于拖动而制作的副本，未重新编码。原件在封存的文件中。',
    en: 'This plays a copy that the platform made so that you can seek, without encoding it anew. The original is among the sealed files.',
  },
} satisfies Record<string, Text>;

/** A record can have 200 files, so each is loaded only when the reader comes to it. */
function WhenSeen({ isWanted, children }: { isWanted: boolean; children: ReactNode }) {
  const room = useRef<HTMLDivElement>(null);
  const [wasSeen, setSeen] = useState(isWanted);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, []);
  if (!wasSeen && !isWanted) return <div ref={room} className="unseen-file" />;
  return <div className="stack tight">{children}</div>;
}

/** The platform's own visit is not shown among the holder's pictures, where it could pass for one of them. */
export const isShown = (file: StoredFile) => file.role !== 'ownVisit' && (isPlayable(file) || hasCopy(file));

/** What a page puts beneath each sealed video. `player` is empty if this browser cannot play it. */
export type UnderVideo = (video: StoredFile, player: RefObject<HTMLVideoElement | null>) => ReactNode;

interface Props {
  files: StoredFile[];
  access: FileAccess;
  underVideo?: UnderVideo;
}

/** `sealed` is the file itself, or what it is a seekable copy of. */
function FilePlayer({
  file,
  sealed,
  access,
  underVideo,
}: Omit<Props, 'files'> & { file: StoredFile; sealed: StoredFile }) {
  const player = useRef<HTMLVideoElement>(null);
  const isVideo = hasCopy(sealed) && sealed.mediaType.startsWith('video/');
  return (
    <>
      <Player ref={player} src={access.sourceOf(file)} {...file} />
      {isVideo && underVideo?.(sealed, player)}
    </>
  );
}

/** Every picture, video, sound and document of some evidence, one below another. */
export function MediaList({ files, access, underVideo }: Props) {
  const t = useText();
  const { fileId } = useHit();
  const seekable = files.find((file) => file.role === 'derived' && isPlayable(file));
  const recorded =
    seekable && files.find((file) => file !== seekable && isPlayable(file) && !isPicture(file));
  const shown = files.filter((file) =>
    seekable ? file === seekable || (hasCopy(file) && file !== recorded) : isShown(file),
  );
  const captions = shown.map(useCaptions(files, access.sourceOf)).map((caption) => caption && t(caption));
  const named = shown.filter(({ role }) => role === 'original' || role === 'download');
  // One picture or video is shown whole, so that what follows it is not hidden in a box.
  const scrolls = shown.length > 1 || !shown.every(isPlayable);
  return (
    <div className={scrolls ? 'exhibits stack tight' : 'stack tight'} tabIndex={scrolls ? 0 : undefined}>
      {shown.map((file, position) => {
        const sealed = file === seekable && recorded ? recorded : file;
        const player = isPlayable(file) && <FilePlayer {...{ file, sealed, access, underVideo }} />;
        return (
          <Fragment key={file.id}>
            {captions[position] !== captions[position - 1] && <b>{captions[position]}</b>}
            {shown.length > 1 && named.includes(file) && (
              <p className="file-name">
                {named.length > 1 && (
                  <span className="muted">{`${named.indexOf(file) + 1} / ${named.length}`}</span>
                )}
                <b>{file.name}</b>
              </p>
            )}
            {named.includes(file) ? (
              <WhenSeen isWanted={position === 0 || file.id === fileId}>
                {player}
                <FileCopy file={file} access={access} />
              </WhenSeen>
            ) : (
              <>
                {player}
                {file === seekable && <p className="muted">{t(TEXTS.seekable)}</p>}
                {hasCopy(sealed) && <FileCopy file={sealed} access={access} />}
              </>
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
