import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** `benchmark` is 198.18.0.0/15, which proxy programs use for made-up DNS answers. */
export type AddressClass = 'public' | 'loopback' | 'private' | 'linkLocal' | 'benchmark' | 'reserved';

const BENCHMARK = ipaddr.IPv4.parseCIDR('198.18.0.0/15');
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');

const CLASS_OF_RANGE: Record<string, AddressClass> = {
  unicast: 'public',
  loopback: 'loopback',
  private: 'private',
  carrierGradeNat: 'private',
  uniqueLocal: 'private',
  linkLocal: 'linkLocal',
};

/** Closed by default: whatever is not plainly a public address, or not an address, is `reserved`. */
export function classifyAddress(text: string): AddressClass {
  if (!isIP(text) || !ipaddr.isValid(text)) return 'reserved';
  const address = ipaddr.parse(text);
  if (address instanceof ipaddr.IPv4) return classifyV4(address);

  // The library reads the obsolete form ::a.b.c.d as IPv4-mapped, which the system does not.
  if (/^::\d+\./.test(text)) return 'reserved';
  // These two forms reach the IPv4 address in their last four bytes.
  if (address.isIPv4MappedAddress() || address.match(NAT64)) {
    return classifyV4(new ipaddr.IPv4(address.toByteArray().slice(12)));
  }
  // 6to4 and Teredo go through relays to addresses that we cannot check, and fall under `reserved`.
  const found = CLASS_OF_RANGE[address.range()] ?? 'reserved';
  return found === 'public' && !address.match(GLOBAL_UNICAST) ? 'reserved' : found;
}

function classifyV4(address: ipaddr.IPv4): AddressClass {
  if (address.match(BENCHMARK)) return 'benchmark';
  return CLASS_OF_RANGE[address.range()] ?? 'reserved';
}
