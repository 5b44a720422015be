import type { StoredFile } from '#generated/types';
import type { Text } from '#rules/text';
import { isPlayable, Player } from '../../kit/plain';
import { useText } from '../../locales/locale';

const TEXTS = {
  copy: {
    zh: '播放的是平台为便于拖动而制作的副本，未重新编码。原件在封存的文件中。',
    en: 'This plays a copy that the platform made so that you can seek, without encoding it anew. The original is among the sealed files.',
  },
} satisfies Record<string, Text>;

interface Props {
  files: StoredFile[];
  sourceOf: (file: StoredFile) => string;
}

/** Every picture, video and sound of some evidence, one below another. */
export function MediaList({ files, sourceOf }: Props) {
  const t = useText();
  const playable = files.filter(isPlayable);
  const copy = playable.find(({ role }) => role === 'derived');
  return (
    <div className="stack tight">
      {(copy ? [copy] : playable).map((file) => (
        <Player key={file.id} src={sourceOf(file)} {...file} />
      ))}
      {copy && <p className="muted">{t(TEXTS.copy)}</p>}
    </div>
  );
}
