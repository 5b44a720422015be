// Pure functions only: nothing here opens a socket or looks up a name.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classifyAddress } from '../../../src/capture/guard/address-class';
import { parseAuthority, refusalFor, targetOf } from '../../../src/capture/guard/policy';

const seeded = { seed: 20_240_315, numRuns: 300 };

const CLASSES = {
  public: [
    '8.8.8.8',
    '172.32.0.1',
    '100.128.0.1',
    '198.20.0.1',
    '2400:3200::1',
    '::ffff:8.8.8.8',
    '64:ff9b::808:808',
  ],
  loopback: ['127.0.0.1', '127.255.0.9', '::1', '::ffff:7f00:1', '64:ff9b::7f00:1'],
  private: ['10.0.0.1', '172.16.0.1', '172.31.255.255', '192.168.1.1', '100.100.100.200', 'fd00::1'],
  linkLocal: ['169.254.169.254', 'fe80::1', 'fe80::1%eth0', '::ffff:169.254.169.254'],
  benchmark: ['198.18.0.0', '198.19.255.255', '::ffff:198.18.0.1'],
  reserved: [
    ...['0.0.0.0', '0.1.2.3', '192.0.2.1', '224.0.0.1', '240.0.0.1', '255.255.255.255'],
    ...['::', '::7f00:1', '::8.8.8.8', '::ffff:0:7f00:1', '64:ff9b:1::1', 'fec0::1', 'ff02::1', '4000::1'],
    ...['2002:7f00:1::', '2002:808:808::', '2001::1', '2001:db8::1'],
    ...['', 'localhost', '134744072', '0x8.8.8.8', '010.8.8.8'],
  ],
};

describe('address classes', () => {
  test.each(Object.entries(CLASSES))('%s', (expected, addresses) => {
    expect(addresses.filter((address) => classifyAddress(address) !== expected)).toEqual([]);
  });

  test('wrapping an IPv4 address in IPv6 never changes it to public', () => {
    const property = fc.property(fc.ipV4(), (address) => {
      const hex = Buffer.from(address.split('.').map(Number)).toString('hex').replace(/^.{4}/, '$&:');
      expect(classifyAddress(`::ffff:${hex}`)).toBe(classifyAddress(address));
      expect(classifyAddress(`64:ff9b::${hex}`)).toBe(classifyAddress(address));
      expect(classifyAddress(`2002:${hex}::1`)).toBe('reserved');
    });
    fc.assert(property, seeded);
  });

  test('any text gets a class', () => {
    const property = fc.property(fc.oneof(fc.string(), fc.ipV6(), fc.ipV4Extended()), (text) => {
      expect(Object.keys(CLASSES)).toContain(classifyAddress(text));
    });
    fc.assert(property, seeded);
  });
});

describe('refusals', () => {
  const target = targetOf(new URL('https://Shop.Example/item'));

  test('one private answer among public ones refuses the name, and says what to allow', () => {
    expect(refusalFor(target, ['8.8.8.8'], [])).toBeUndefined();
    const { warning } = refusalFor(target, ['8.8.8.8', '10.0.0.1'], []);
    expect(warning.en).toMatch(/10\.0\.0\.1.*add shop\.example:443 to YINZHENG_ALLOW_HOSTS/);
    expect(warning.zh).toContain('shop.example:443 加入 YINZHENG_ALLOW_HOSTS');
  });

  test("a proxy's made-up address is explained", () => {
    expect(refusalFor(target, ['198.18.0.7'], []).warning.en).toMatch(/198\.18\.0\.0\/15.*proxy/);
  });

  test('an exception covers exactly its host and port', () => {
    expect(refusalFor(target, ['10.0.0.1'], [' SHOP.example:443'])).toBeUndefined();
    for (const entry of [
      'shop.example:80',
      'shop.example',
      'example:443',
      '10.0.0.1:443',
      'x@shop.example:443',
    ]) {
      expect(refusalFor(target, ['10.0.0.1'], [entry])?.warning.code).toBe('addressRefused');
    }
  });

  test('the host:port that a refusal names reads back as the same target', () => {
    const host = fc.oneof(
      fc.domain(),
      fc.ipV4Extended(),
      fc.ipV6().map((address) => `[${address}]`),
    );
    const port = fc.oneof(fc.constantFrom(80, 443), fc.integer({ min: 1, max: 65_535 }));
    const property = fc.property(fc.constantFrom('http', 'https'), host, port, (scheme, name, number) => {
      fc.pre(URL.canParse(`${scheme}://${name}:${number}/`));
      const named = targetOf(new URL(`${scheme}://${name}:${number}/`));
      expect(named.port).toBe(number);
      expect(parseAuthority(named.authority)).toEqual(named);
    });
    fc.assert(property, seeded);
  });
});
