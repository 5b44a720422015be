import { Radio, type RadioGroupProps } from 'antd';
import { enums } from '#generated/enums';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';

export function DeviceInput(props: RadioGroupProps) {
  const t = useText();
  const options = enums.Device.map((value) => ({ value, label: t(ENUM_LABELS.Device[value]) }));
  return <Radio.Group {...props} defaultValue="desktop" options={options} />;
}
