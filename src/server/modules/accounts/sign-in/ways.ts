import { enums } from '#generated/enums';
import type { SignInWay, SignInWays } from '#generated/types';
import type { Db } from '../../../db/database';
import { ApiError, type ErrorKind } from '../../../http/errors';
import {
  getPlatform,
  hasOfficialAccount,
  isOn,
  isSetUp,
  PLATFORM_ERRORS,
  valuesOf,
  type PlatformRow,
} from '../../platforms';
import { ACCOUNT_ERRORS } from '../errors';

export function waysOf(platform: PlatformRow): SignInWays {
  const isOpen: Record<SignInWay, boolean> = {
    password: true,
    sms: isOn(platform, 'smsSignIn'),
    qr: isOn(platform, 'qrSignIn'),
    wechat: isSetUp(platform, 'wechat'),
    oidc: isSetUp(platform, 'oidc'),
    bridge: isSetUp(platform, 'bridge'),
  };
  return {
    ways: enums.SignInWay.filter((way) => isOpen[way]),
    oidcName: isOpen.oidc ? valuesOf(platform, 'oidc').oidcName : undefined,
    worksInWechat: isOpen.wechat ? hasOfficialAccount(platform) : undefined,
    registrationOpen: isOn(platform, 'registrationOpen'),
    smsChannel: isSetUp(platform, 'sms') ? 'aliyun' : 'console',
  };
}

export async function requireWay(db: Db, platformId: string, way: SignInWay) {
  if (!waysOf(await getPlatform(db, platformId)).ways.includes(way))
    throw new ApiError(PLATFORM_ERRORS.notOffered);
}

export async function requireOpenRegistration(
  db: Db,
  platformId: string,
  otherwise: ErrorKind = ACCOUNT_ERRORS.registrationClosed,
) {
  if (!isOn(await getPlatform(db, platformId), 'registrationOpen')) throw new ApiError(otherwise);
}
