import { useEffect } from 'react';
import { usePlatform } from '../providers/platform';

export function useTitle(title: string, description = '') {
  const { platformServerName } = usePlatform();
  useEffect(() => {
    document.title = `${title} · ${platformServerName}`;
    document.querySelector('meta[name=description]')?.setAttribute('content', description);
  }, [title, description, platformServerName]);
}
