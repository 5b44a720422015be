import { expect, test } from 'vitest';
import { NO_SETTINGS, readConfig } from '../../../src/server/config';

const read = (settings) => readConfig({ ...NO_SETTINGS, ...settings });

test('by default listens on loopback, allows no private host, and has the documented limits', () => {
  expect(read()).toMatchObject({
    ...{ host: '127.0.0.1', basePath: '', trustedProxies: [] },
    ...{ maxUploadBytes: 10 * 2 ** 30, maxJsonBytes: 2 ** 20, maxPageSize: 200 },
    capture: { allowHosts: [], limits: { timeoutMs: 120_000, maxBytes: 2 ** 30, maxPixels: 100_000 } },
  });
});

test('reads lists and the public address', () => {
  expect(
    read({ YINZHENG_ALLOW_HOSTS: 'a:1, [::1]:2,', YINZHENG_PUBLIC_URL: 'https://a.example/b/' }),
  ).toMatchObject({
    ...{ publicUrl: 'https://a.example/b', basePath: '/b' },
    capture: { allowHosts: ['a:1', '[::1]:2'] },
  });
});

test.each([
  ['YINZHENG_PORT', '80.5', 'must be a whole number'],
  ['YINZHENG_MAX_UPLOAD_BYTES', '10GB', 'must be a whole number'],
  ['YINZHENG_PUBLIC_URL', 'example.com', 'must be an address'],
  ['YINZHENG_ALLOW_HOSTS', 'localhost', 'must list host:port'],
  ['YINZHENG_TIME_ZONE', 'Beijing', 'must be a zone'],
])('refuses %s=%s by name', (name, value, reason) => {
  expect(() => read({ [name]: value })).toThrow(new RegExp(`^${name}: .*${reason}`));
});

test('reports every wrong setting, without repeating a secret', () => {
  expect(() => read({ YINZHENG_MASTER_KEY: 'secret', DATABASE_URL: 'mysql://user:secret@host' })).toThrow(
    /^YINZHENG_MASTER_KEY: must be 64 hex digits\.\nDATABASE_URL: must start with postgres:\/\/\.$/,
  );
});

test.each([
  ['https://cos.ap-beijing.myqcloud.com', undefined, 'cos.ap-beijing.myqcloud.com', false],
  ['https://case-125.cos.ap-beijing.myqcloud.com', undefined, 'cos.ap-beijing.myqcloud.com', false],
  [
    'https://oss-cn-shanghai-internal.aliyuncs.com',
    undefined,
    'oss-cn-shanghai-internal.aliyuncs.com',
    false,
  ],
  ['https://case-125.s3.oss-cn-shanghai.aliyuncs.com/', undefined, 's3.oss-cn-shanghai.aliyuncs.com', false],
  ['https://cos.ap-beijing.myqcloud.com', 'path', 'cos.ap-beijing.myqcloud.com', true],
  ['https://aliyuncs.com.example', undefined, 'aliyuncs.com.example', true],
  ['http://store:8333', undefined, 'store:8333', true],
  ['https://s3.example', 'host', 's3.example', false],
])('addresses a bucket at %s, with the style %s', (endpoint, style, host, isPathStyle) => {
  const { s3 } = read({
    ...{ YINZHENG_S3_ENDPOINT: endpoint, YINZHENG_S3_STYLE: style, YINZHENG_S3_BUCKET: 'case-125' },
    ...{ YINZHENG_S3_KEY_ID: 'id', YINZHENG_S3_SECRET: 'secret' },
  });
  expect([new URL(s3.endpoint).host, s3.isPathStyle]).toEqual([host, isPathStyle]);
});
