import { Form } from 'antd';
import type { Recorder } from '#generated/types';
import { KINDS } from '#rules/evidence-kinds';
import { compact } from '#rules/format';
import type { Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { formPage, listPage, Notice, showPage, type Action, type Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';
import { COLUMNS, FILTERS, iconOf, SELECTABLE_ROWS, SHOW } from '../evidence';
import { PriceNotice } from '../money';

const TEXTS = {
  recordings: { zh: '执法记录', en: 'Recorders' },
  about: {
    zh: '已绑定的设备发来的文件，到达即封存。',
    en: 'What your bound devices have sent. Each file is sealed as it arrives.',
  },
  devices: { zh: '设备', en: 'Devices' },
  bind: { zh: '绑定设备', en: 'Bind a device' },
  bindAbout: {
    zh: '在连接记录仪的电脑上运行 yinzheng device bind，再输入它显示的绑定码。',
    en: 'Run "yinzheng device bind" on the computer that the camera docks to, and enter the code that it prints.',
  },
  found: {
    zh: '{name}，密钥指纹 {fingerprint}。请与设备显示的核对。',
    en: '{name}, with the key fingerprint {fingerprint}. Check that against what the device shows.',
  },
  lastSent: { zh: '最近上传', en: 'Last sent' },
  unbind: { zh: '解绑', en: 'Unbind' },
  unbindQuestion: {
    zh: '此设备将不能再上传。已上传的记录保持不变。',
    en: 'It can then send nothing more. What it has sent stays.',
  },
} satisfies Record<string, Text>;

const DEVICE_ROUTES = {
  list: '/onlineForensics/recorder/devices',
  show: '/onlineForensics/recorder/devices/:id',
} as const;
const CODE_LENGTH = 8;

function FoundDevice() {
  const bindingCode = compact(Form.useWatch<string | undefined>('bindingCode') ?? '');
  const device = useLoad('findDevice', bindingCode.length === CODE_LENGTH ? { bindingCode } : undefined).data;
  return device && <Notice type="info" text={TEXTS.found} values={device} />;
}

const bindPage = formPage('bindDevice', {
  route: '/onlineForensics/recorder/add',
  title: TEXTS.bind,
  description: TEXTS.bindAbout,
  submit: TEXTS.bind,
  fields: ['bindingCode'],
  after: FoundDevice,
  next: () => DEVICE_ROUTES.list,
});

const recorderFiles: Resource = {
  name: 'recorderFiles',
  title: TEXTS.recordings,
  icon: iconOf('recorder'),
  group: MENU_GROUPS.live,
  list: listPage('listDeviceRecordings', {
    route: '/onlineForensics/recorder',
    description: TEXTS.about,
    header: () => <PriceNotice listed={['recorder']} />,
    columns: COLUMNS,
    filters: ['q', ...FILTERS],
    ...SELECTABLE_ROWS,
  }),
  show: showPage('getDeviceRecording', { route: KINDS.recorder.page, ...SHOW }),
  create: [bindPage],
};

const LAST_SENT = { name: 'lastUsedAt', label: TEXTS.lastSent } as const;

const actions: Action<Recorder>[] = [
  {
    label: TEXTS.unbind,
    prominent: true,
    operation: 'unbindDevice',
    question: TEXTS.unbindQuestion,
    next: () => DEVICE_ROUTES.list,
  },
];

const recorders: Resource = {
  name: 'recorders',
  title: TEXTS.devices,
  tabOf: 'recorderFiles',
  list: listPage('listDevices', {
    route: DEVICE_ROUTES.list,
    columns: [
      { name: 'name', linksTo: DEVICE_ROUTES.show },
      { name: 'fingerprint', from: 'md' },
      { name: 'boundAt', from: 'lg' },
      LAST_SENT,
    ],
    filters: ['q'],
    actions,
  }),
  show: showPage('getDevice', {
    route: DEVICE_ROUTES.show,
    title: ({ name }) => name,
    fields: ['fingerprint', 'boundAt', LAST_SENT],
    actions,
  }),
  create: [bindPage],
};

export const resources = [recorderFiles, recorders];
