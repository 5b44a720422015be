import { createHash, randomBytes } from 'node:crypto';
import { Integer, Null, ObjectIdentifier, OctetString, Primitive, Sequence } from 'asn1js';
import { describeCertificate, OID, parseCertificates, toBytes } from '#proof';
import { signCms, type Keyring } from '../keyring';
import type { TimestampAuthority } from '../services';

const GENERALIZED_TIME = { tagClass: 1, tagNumber: 24 };

/** The first byte keeps the integer positive and its encoding shortest. */
const randomSerial = () => new Integer({ valueHex: Buffer.concat([Uint8Array.of(0x40), randomBytes(16)]) });
const GRANTED = 0;

/** Written by hand, because DER forbids trailing zeros in the fraction and asn1js leaves them in. */
function generalizedTime(time: Date) {
  const text = time
    .toISOString()
    .replace(/[-:T]/g, '')
    .replace(/\.?0{1,3}Z$/, 'Z');
  return new Primitive({ idBlock: GENERALIZED_TIME, valueHex: toBytes(text) });
}

const sequence = (...value: Sequence['valueBlock']['value']) => new Sequence({ value });

/** An RFC 3161 authority on the server's own clock. It shows what the platform says, and nothing more. */
export function createBuiltInAuthority(
  keyring: Pick<Keyring, 'timestamp'>,
  now = () => new Date(),
): TimestampAuthority {
  // The name stays when the key is rotated.
  const [signer] = parseCertificates(keyring.timestamp.publicPart).map(describeCertificate);
  return {
    name: signer?.subject ?? '',
    independent: false,
    stamp(data) {
      const key = keyring.timestamp;
      const time = now();
      const info = sequence(
        new Integer({ value: 1 }),
        new ObjectIdentifier({ value: OID.anyPolicy }),
        sequence(
          sequence(new ObjectIdentifier({ value: OID.sha256 }), new Null()),
          new OctetString({ valueHex: createHash('sha256').update(data).digest() }),
        ),
        randomSerial(),
        generalizedTime(time),
      );
      const token = signCms(key, {
        type: OID.timestampInfo,
        content: new Uint8Array(info.toBER()),
        enclose: true,
      });
      const response = sequence(sequence(new Integer({ value: GRANTED })), token);
      return Promise.resolve({ response: new Uint8Array(response.toBER()), chainPem: key.publicPart, time });
    },
  };
}
