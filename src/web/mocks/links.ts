import { download } from '../api/download';

/** msw lets a navigation pass, so a plain link to an operation's file is fetched and saved instead. */
export function fetchLinkedFiles(base: string) {
  document.addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (event.defaultPrevented || !link?.href.startsWith(`${base}/api/`)) return;
    event.preventDefault();
    void download(link.href, link.download || (link.pathname.split('/').at(-1) ?? ''));
  });
}
