import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { amountProblem, MAX_AMOUNT, plainYuan, readYuan } from '#rules/money';
import { fill } from '#rules/text';
import { TYPED_FORMATS, type TypedFormat } from '#rules/typed-formats';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import { isLoopback } from '../../../loopback';

export const FLAG: TypedFormat = {
  read: (typed) => /^(true|false)$/.exec(typed)?.[0],
  problem: { zh: '须为 true 或 false。', en: 'Use true or false.' },
};

export const UPLOADED: TypedFormat = {
  read: () => undefined,
  problem: { zh: '图片须通过上传设置。', en: 'A picture is set by uploading it.' },
};

export const PROVIDER_URL: TypedFormat = {
  read(typed) {
    const url = TYPED_FORMATS.webAddress.read(typed);
    return url && (url.startsWith('https:') || isLoopback(new URL(url).hostname)) ? typed : undefined;
  },
  problem: { zh: '请输入以 https:// 开头的网址。', en: 'Enter an address that starts with https://.' },
};

export const HOST: TypedFormat = {
  read: (typed) => (/^[^\s/:@?#\\]+$/.test(typed) ? URL.parse(`http://${typed}`)?.hostname : undefined),
  problem: {
    zh: '请只输入主机名，不含协议、端口和路径。',
    en: 'Enter only a host name, without a scheme, a port or a path.',
  },
};

export const PORT: TypedFormat = {
  read: (typed) => (/^[1-9]\d*$/.test(typed) && Number(typed) <= 65_535 ? typed : undefined),
  problem: { zh: '端口是 1 到 65535 的整数。', en: 'A port is a whole number from 1 to 65535.' },
};

export const LONG_SECRET: TypedFormat = {
  read: (typed) => (typed.length >= 32 ? typed : undefined),
  problem: fill(VALIDATION_TEXTS.minLength, { limit: 32 }),
};

/** Alipay's console gives keys as bare base 64, and other tools as PEM. */
function readRsaKey(typed: string, readers: ((der: Buffer) => KeyObject)[]): KeyObject | undefined {
  const der = Buffer.from(typed.replace(/-----[^-]+-----/g, ''), 'base64');
  for (const read of readers) {
    try {
      const key = read(der);
      if (key.asymmetricKeyType === 'rsa') return key;
    } catch {
      // The next reader may know it.
    }
  }
  return undefined;
}

export const RSA_PRIVATE_KEY: TypedFormat = {
  read: (typed) =>
    readRsaKey(
      typed,
      (['pkcs8', 'pkcs1'] as const).map((type) => (key) => createPrivateKey({ key, format: 'der', type })),
    )
      ?.export({ type: 'pkcs8', format: 'der' })
      .toString('base64'),
  problem: { zh: '这不是未加密的 RSA 私钥。', en: 'This is not an unencrypted RSA private key.' },
};

export const RSA_PUBLIC_KEY: TypedFormat = {
  read: (typed) =>
    readRsaKey(typed, [(key) => createPublicKey({ key, format: 'der', type: 'spki' })])
      ?.export({ type: 'spki', format: 'der' })
      .toString('base64'),
  problem: { zh: '这不是 RSA 公钥。', en: 'This is not an RSA public key.' },
};

export const YUAN: TypedFormat = {
  read(typed) {
    const fen = readYuan(typed);
    return fen === undefined || fen > MAX_AMOUNT ? undefined : plainYuan(fen);
  },
  problem: amountProblem(0, MAX_AMOUNT),
};

export const API_V3_KEY: TypedFormat = {
  read: (typed) => /^[!-~]{32}$/.exec(typed)?.[0],
  problem: { zh: 'APIv3 密钥是 32 个字符。', en: 'An APIv3 key has 32 characters.' },
};
