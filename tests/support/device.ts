import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { digestsOf } from './tools';

/** A device that follows docs/devices.md, and shares no code with the product. */
export function createDevice(visitor) {
  const { privateKey } = generateKeyPairSync('ed25519');
  const key = privateKey.export({ format: 'jwk' }).x;

  function signed(action, fields, time = Math.floor(Date.now() / 1000)) {
    const nonce = randomUUID();
    const statement = ['yinzheng-device/1', action, 'default', time, nonce, ...Object.values(fields)].join(
      '\n',
    );
    return {
      ...fields,
      key,
      time,
      nonce,
      signature: sign(null, Buffer.from(statement), privateKey).toString('base64url'),
    };
  }

  const register = () => visitor.call('registerDevice', signed('register', { name: '记录仪 01' }));
  const request = (content, time) => ({
    ...signed(
      'recording',
      { sha256: digestsOf(content).sha256, modified: 1_772_439_000, name: '现场.mp4' },
      time,
    ),
    content,
  });
  const bindTo = async (enforcer) =>
    enforcer.call('bindDevice', { bindingCode: (await register()).bindingCode });
  return {
    register,
    request,
    bindTo,
    send: (content) => visitor.send('sendDeviceRecording', request(content)),
  };
}
