import { FileProtectOutlined, ReloadOutlined } from '@ant-design/icons';
import { Alert } from 'antd';
import { formatInstant, formatNumber, formatSize } from '#rules/format';
import { PAGES } from '#rules/pages';
import type { Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { listPage, Loaded, type Resource } from '../../kit';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';

const TEXTS = {
  title: { zh: '完整性', en: 'Integrity' },
  about: {
    zh: '后台持续复核所有平台的文件、清单、保管链、日志和账簿。从备份恢复后，可在此重新检查。',
    en: "A scrub keeps rechecking every platform's files, manifests and custody chains, the log and the ledger. Once you have restored something from a backup, check it again here.",
  },
  none: { zh: '未发现损坏', en: 'No damage is known' },
  noPass: { zh: '第一轮复核尚未完成。', en: 'The first pass has not finished yet.' },
  lastPass: {
    zh: '最近一轮后台复核于 {time} 完成：记录 {records} 条，文件 {files} 个（{size}），日志条目 {entries} 条。',
    en: 'The scrub last ended a pass at {time}. Records: {records}. Files: {files} ({size}). Log entries: {entries}.',
  },
  running: { zh: '本轮开始于 {time}。', en: 'A pass has been under way since {time}.' },
  subject: { zh: '对象', en: 'Concerning' },
  found: { zh: '发现时间', en: 'Found' },
  checked: { zh: '最近检查', en: 'Last checked' },
  recheck: { zh: '重新检查', en: 'Check again' },
  rechecked: { zh: '已重新检查；仍列出的尚未修复', en: 'Checked. What is still listed is not mended' },
} satisfies Record<string, Text>;

function ScrubState() {
  const t = useText();
  return (
    <Loaded query={useLoad('getScrub', {})}>
      {({ lastPass, runningSince }) => {
        const last =
          lastPass &&
          t(TEXTS.lastPass, {
            time: formatInstant(lastPass.finishedAt),
            records: formatNumber(lastPass.checked.records, 0),
            files: formatNumber(lastPass.checked.files, 0),
            size: formatSize(lastPass.checked.bytes),
            entries: formatNumber(lastPass.checked.logEntries, 0),
          });
        const running = runningSince && t(TEXTS.running, { time: formatInstant(runningSince) });
        return <Alert type="info" showIcon message={last ?? t(TEXTS.noPass)} description={running} />;
      }}
    </Loaded>
  );
}

export const damage: Resource = {
  name: 'damage',
  title: TEXTS.title,
  icon: <FileProtectOutlined />,
  group: MENU_GROUPS.operate,
  list: listPage('listDamage', {
    route: PAGES.adminDamage,
    description: TEXTS.about,
    header: ScrubState,
    empty: TEXTS.none,
    columns: [
      { name: 'subject', label: TEXTS.subject },
      'problem',
      { name: 'createdAt', label: TEXTS.found, width: 128, from: 'md' },
      { name: 'checkedAt', label: TEXTS.checked, width: 128, from: 'lg' },
    ],
    actions: [
      { label: TEXTS.recheck, icon: <ReloadOutlined />, operation: 'recheckDamage', done: TEXTS.rechecked },
    ],
  }),
};
