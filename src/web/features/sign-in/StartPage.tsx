import { Navigate } from 'react-router';
import { mayBeSignedIn } from '../../api/session';
import { HOME_PATH, LOGIN_PATH } from '../../constants';

export default function StartPage() {
  return <Navigate to={mayBeSignedIn() ? HOME_PATH : LOGIN_PATH} replace />;
}
