import { QRCode } from 'antd';
import type { PageLink } from '#generated/types';
import { useText } from '../locales/locale';
import { KIT_TEXTS } from './texts';

/** Always dark on white, because scanners fail on the reverse. */
export function LinkCode({ url, label, size = 180 }: { url: string; label: string; size?: number }) {
  return (
    <span className="link-code" role="img" aria-label={label} data-url={url}>
      <QRCode
        type="svg"
        value={url}
        size={size}
        color="#000"
        bgColor="#fff"
        bordered={false}
        errorLevel="L"
        aria-hidden
      />
    </span>
  );
}

export function LocalLinkNotice({ link }: { link: PageLink }) {
  const t = useText();
  return link.isLocal && <p className="muted">{t(KIT_TEXTS.localLink)}</p>;
}
