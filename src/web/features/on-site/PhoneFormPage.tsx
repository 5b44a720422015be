import { Navigate, useLocation, useSearchParams } from 'react-router';
import { mayBeSignedIn } from '../../api/session';
import { LoginPage } from '../sign-in';

const FORMS: Record<string, string> = { ecommerce: 'ecommerce', video: 'shortVideo' };

/** A phone's way to a capture form, with the link that another app has shared. */
export default function PhoneFormPage() {
  const { pathname } = useLocation();
  const [search] = useSearchParams();
  const urls = [...new Set([search.get('text'), search.get('url')])].filter(Boolean).join('\n');
  const form = FORMS[pathname.split('/')[2] ?? ''] ?? 'web';
  const to = `/onlineForensics/${form}/add?${new URLSearchParams({ urls }).toString()}`;
  return mayBeSignedIn() ? <Navigate to={to} replace /> : <LoginPage to={to} />;
}
