import { Navigate, useLocation, useSearchParams } from 'react-router';
import { PAGES, withQuery } from '#rules/pages';
import { mayBeSignedIn } from '../../api/session';
import { LoginPage } from '../sign-in';

const FORMS: Record<string, string> = { ecommerce: PAGES.newShopCapture, video: PAGES.newVideoCapture };

/** The target of a phone's Share menu: opens a capture form with the shared link. */
export default function PhoneFormPage() {
  const { pathname } = useLocation();
  const [search] = useSearchParams();
  const urls = [...new Set([search.get('text'), search.get('url')])].filter(Boolean).join('\n');
  const form = FORMS[pathname.split('/')[2] ?? ''] ?? PAGES.newCapture;
  const to = withQuery(form, { urls, caseId: search.get('caseId') ?? undefined });
  return mayBeSignedIn() ? <Navigate to={to} replace /> : <LoginPage to={to} />;
}
