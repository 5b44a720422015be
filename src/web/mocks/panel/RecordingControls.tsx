import { saveBlob } from '../../api/download';
import { useText } from '../../locales/locale';
import { recordedCount, recordingFile } from '../modes';
import { database } from '../storage';
import { PANEL_TEXTS as TEXTS } from './texts';

const save = async () =>
  saveBlob(new Blob([await recordingFile()], { type: 'application/json' }), 'yinzheng-calls.json');

/** The reload records the calls that every page starts with. */
const discard = () => database.clear('recorded').then(() => location.reload());

export function RecordingControls({ server }: { server: string }) {
  const t = useText();
  return (
    <>
      <p>{t(TEXTS.recorded, { server, count: recordedCount.useValue() })}</p>
      <p>{t(TEXTS.secrets)}</p>
      <button onClick={() => void save()}>{t(TEXTS.save)}</button>
      <button onClick={() => void discard()}>{t(TEXTS.discard)}</button>
    </>
  );
}
