import { useRef, useState } from 'react';
import type { Text } from '#rules/text';
import { ERROR_TEXTS } from '../../api/request-error';
import { useText } from '../../locales/locale';
import { BadRecording, readRecording } from '../recording/file';
import { database, type Replay } from '../storage';
import { PANEL_TEXTS as TEXTS } from './texts';

/** The tab forgets its login, its platform and how far it has played. */
function restart() {
  sessionStorage.clear();
  location.reload();
}

async function play(file: File) {
  await database.put('replay', { name: file.name, calls: await readRecording(file) }, 'file');
  restart();
}

export function ReplayControls({ file }: { file?: Replay }) {
  const t = useText();
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<Text>();

  function choose(input: HTMLInputElement) {
    const [chosen] = input.files ?? [];
    // So that the same file can be chosen again once it is mended.
    input.value = '';
    if (chosen)
      play(chosen).catch((error: unknown) =>
        setProblem(error instanceof BadRecording ? error.text : ERROR_TEXTS.unknown),
      );
  }

  return (
    <>
      {file && (
        <>
          <p>{t(TEXTS.playing, { name: file.name, count: file.calls.length })}</p>
          <button onClick={restart}>{t(TEXTS.restart)}</button>
          <button onClick={() => void database.clear('replay').then(restart)}>{t(TEXTS.stop)}</button>
        </>
      )}
      <button onClick={() => picker.current?.click()}>{t(TEXTS.load)}</button>
      <input ref={picker} type="file" accept=".json" hidden onChange={({ target }) => choose(target)} />
      {problem && <p role="alert">{t(problem)}</p>}
    </>
  );
}
