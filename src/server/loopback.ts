/** Whether a host name or address is this machine's own, where a connection needs no TLS. */
export const isLoopback = (host: string) => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);
