export const REQUEST_TIMEOUT_MS = 180_000;
/** Counted from the last progress, because a large file may rightly take longer than this in all. */
export const UPLOAD_TIMEOUT_MS = 1_000_000;
export const CHUNK_TIMEOUT_MS = 120_000;
export const CACHE_TTL_MS = 60_000;
export const POLL_MS = 1000;
export const NOTICE_SECONDS = 1.5;
export const NOTIFICATION_TOP = 65;
export const DEFAULT_SORT = 'descend';
export const PAGE_SIZE = 20;
