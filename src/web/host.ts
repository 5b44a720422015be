declare global {
  interface Window {
    /** Set by a host page that mounts the application under a path of its own. */
    routerBase?: string;
    /** Set by a host page whose <base> is not the platform's. */
    apiBase?: string;
  }
}

const withoutEndSlash = (path: string) => path.replace(/\/+$/, '');
const documentBase = document.querySelector('base') ? new URL(document.baseURI).pathname : '/';

export const ROUTER_BASE = withoutEndSlash(window.routerBase ?? documentBase) || '/';
export const API_BASE = withoutEndSlash(new URL(window.apiBase ?? documentBase, location.origin).href);

/** Loads the application anew, so that nothing of the last account or platform stays on the page. */
export const reloadAt = (path: string) => location.assign(withoutEndSlash(ROUTER_BASE) + path);

/** This page's path and query, as the router writes them. */
export const currentPath = () =>
  location.pathname.slice(withoutEndSlash(ROUTER_BASE).length) + location.search;
