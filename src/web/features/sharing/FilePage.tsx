import { Result } from 'antd';
import { useParams, useSearchParams } from 'react-router';
import { attempt } from '#rules/attempt';
import { urlOf } from '../../api/client';
import { API_BASE } from '../../host';
import { Page, Player } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { SHARE_TEXTS as TEXTS } from './texts';

const MEDIA_TYPES: Record<string, string> = { image: 'image/png', audio: 'audio/mp4' };

/** Accepts only a signed link to a file of this platform, and rebuilds it so that no other part is kept. */
function ownFileLink(given: string): string | undefined {
  const base = `${API_BASE}/`;
  const url = attempt(() => new URL(given, base));
  if (!url) return undefined;
  const { origin, pathname, searchParams } = url;
  const [, kind, id] = /\/api\/(share\/file|file\/preview)\/([0-9a-f-]{36})$/.exec(pathname) ?? [];
  const [pass, ticket] = [searchParams.get('pass'), searchParams.get('ticket')];
  if (origin !== new URL(base).origin || !id) return undefined;
  if (kind === 'share/file') return pass ? urlOf('getSharedFile', { id, pass }) : undefined;
  return ticket ? `${urlOf('getFile', { id })}&ticket=${encodeURIComponent(ticket)}` : undefined;
}

/** Anyone can put any preservation number in this URL, so the page does not show it. */
export default function FilePage() {
  const t = useText();
  const { fileUrl, '*': rest, type = 'video' } = useParams();
  const [search] = useSearchParams();
  const src = ownFileLink(fileUrl ?? (rest?.includes('?') ? rest : `${rest}?${search.toString()}`));
  return (
    <Page narrow title={TEXTS.preview}>
      {src ? (
        <Player src={src} name={t(TEXTS.preview)} mediaType={MEDIA_TYPES[type] ?? 'video/mp4'} />
      ) : (
        <Result status="warning" subTitle={t(TEXTS.notOurs)} />
      )}
    </Page>
  );
}
