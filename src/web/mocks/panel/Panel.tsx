import { useRef, useState, type KeyboardEvent } from 'react';
import { enums } from '#generated/enums';
import { PAGES } from '#rules/pages';
import type { Text } from '#rules/text';
import { saveBlob } from '../../api/download';
import { ERROR_TEXTS } from '../../api/request-error';
import { queryClient } from '../../api/session';
import { reloadAt } from '../../host';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { recordedCount, recordingFile, type Mode } from '../modes';
import { BadRecording, readRecording } from '../recording/file';
import { SCENARIOS, type Scenario } from '../simulation/scenarios';
import { database, login, role, scenario, type Replay } from '../storage';
import './panel.css';

const TEXTS = {
  panel: { zh: '模拟面板', en: 'Mock panel' },
  simulation: { zh: '模拟数据，不会保全任何证据', en: 'Mock data: nothing is preserved' },
  recording: { zh: '正在录制，操作真实生效', en: 'Recording: actions are real' },
  replay: { zh: '模拟数据，正在回放', en: 'Mock data: replaying' },
  role: { zh: '角色', en: 'Role' },
  visitor: { zh: '访客（未登录）', en: 'Visitor (signed out)' },
  anyPassword: { zh: '登录时可用任意密码。', en: 'Any password signs in.' },
  scenario: { zh: '场景', en: 'Scenario' },
  reset: { zh: '重置数据', en: 'Reset the rows' },
  load: { zh: '回放录制文件', en: 'Replay a recording' },
  playing: {
    zh: '{name}，共 {count} 次调用',
    en: '{name}, with {count} {count, plural, one {call} other {calls}}',
  },
  restart: { zh: '从头回放', en: 'Replay from the start' },
  stop: { zh: '停止回放', en: 'Stop replaying' },
  recorded: { zh: '已录制对 {server} 的 {count} 次调用。', en: 'Calls to {server} so far: {count}.' },
  secrets: {
    zh: '密码、令牌、验证码、电话和证件号已去除。名称和网址会保留，分享前请先查看。',
    en: 'Passwords, tokens, codes, phones and identity numbers are removed. Names and links stay, so read the file before you share it.',
  },
  save: { zh: '保存录制文件', en: 'Save the recording' },
  discard: { zh: '清空并重新录制', en: 'Discard and record anew' },
} satisfies Record<string, Text>;

/** The tab forgets its login, its platform and how far it has played. */
function restart() {
  sessionStorage.clear();
  location.reload();
}

async function play(file: File) {
  await database.put('replay', { name: file.name, calls: await readRecording(file) }, 'file');
  restart();
}

function ReplayControls({ file }: { file?: Replay }) {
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

const VISITOR = 'visitor';

function pickRole(value: string) {
  const picked = enums.Role.find((one) => one === value);
  if (picked) role.set(picked);
  login.set(picked ? 'in' : 'out');
  if (picked && location.pathname === PAGES.login) reloadAt(PAGES.workbench);
  else location.reload();
}

/** The page stays, so that a form that is half filled in can meet the failure. */
function pickScenario(value: Scenario) {
  scenario.set(value);
  void queryClient.invalidateQueries({ queryKey: ['data'] });
}

function SimulationControls() {
  const t = useText();
  const current = role.useValue();
  const isSignedIn = login.useValue() === 'in';
  return (
    <>
      <label htmlFor="mock-role">{t(TEXTS.role)}</label>
      <select
        id="mock-role"
        value={isSignedIn ? current : VISITOR}
        onChange={({ target }) => pickRole(target.value)}
      >
        <option value={VISITOR}>{t(TEXTS.visitor)}</option>
        {enums.Role.map((one) => (
          <option key={one} value={one}>
            {t(ENUM_LABELS.Role[one])}
          </option>
        ))}
      </select>
      {!isSignedIn && <p>{t(TEXTS.anyPassword)}</p>}
      <label htmlFor="mock-scenario">{t(TEXTS.scenario)}</label>
      <select
        id="mock-scenario"
        value={scenario.useValue()}
        onChange={({ target }) => pickScenario(target.value as Scenario)}
      >
        {Object.entries(SCENARIOS).map(([name, text]) => (
          <option key={name} value={name}>
            {t(text)}
          </option>
        ))}
      </select>
      <button onClick={() => void database.clear('tables').then(() => location.reload())}>
        {t(TEXTS.reset)}
      </button>
    </>
  );
}

const save = async () =>
  saveBlob(new Blob([await recordingFile()], { type: 'application/json' }), 'yinzheng-calls.json');

/** The reload records the calls that every page starts with. */
const discard = () => database.clear('recorded').then(() => location.reload());

function RecordingControls({ server }: { server: string }) {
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

function closeOnEscape({ key, currentTarget }: KeyboardEvent<HTMLDetailsElement>) {
  if (key !== 'Escape') return;
  currentTarget.open = false;
  currentTarget.querySelector('summary')?.focus();
}

/** When collapsed, it is the mock-mode notice on every page. */
export function Panel({ mode }: { mode: Mode }) {
  const t = useText();
  const current = scenario.useValue();
  return (
    <aside className="mock-panel" aria-label={t(TEXTS.panel)}>
      <details onKeyDown={closeOnEscape}>
        <summary>
          {t(TEXTS[mode.name])}
          {mode.name === 'simulation' && current !== 'normal' && ` · ${t(SCENARIOS[current])}`}
        </summary>
        <div>
          {mode.name === 'simulation' && <SimulationControls />}
          {mode.name === 'recording' ? (
            <RecordingControls server={mode.server} />
          ) : (
            <ReplayControls file={mode.name === 'replay' ? mode.file : undefined} />
          )}
        </div>
      </details>
    </aside>
  );
}
