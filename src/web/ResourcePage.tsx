import NotFoundPage from './features/errors/NotFoundPage';
import { useLocation } from 'react-router';
import { pageAt } from './kit';
import { RESOURCES } from './resources';

export default function ResourcePage() {
  return pageAt(RESOURCES, useLocation()) ?? <NotFoundPage />;
}
