import { QrcodeOutlined } from '@ant-design/icons';
import { PAGES } from '#rules/pages';
import { TEXTS } from './texts';

/** Leads here from another list. */
export const GUIDED_RECORDING = {
  label: TEXTS.create,
  icon: <QrcodeOutlined />,
  prominent: true,
  to: () => PAGES.newGuidedRecording,
};
