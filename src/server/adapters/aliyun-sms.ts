import { createRequire } from 'node:module';
import type * as Sms from '@alicloud/dysmsapi20170525';
import type * as Core from '@alicloud/openapi-core';
import { ProviderFault, type SmsSettings } from '../providers';

// `require`, because Node and the bundler disagree on what these CommonJS packages export by default.
const require = createRequire(import.meta.url);
const sms = require('@alicloud/dysmsapi20170525') as typeof Sms;
const { $OpenApiUtil } = require('@alicloud/openapi-core') as typeof Core;

/** Sending is not idempotent, so nothing is retried. */
export const create = (timeoutMs: number) => async (settings: SmsSettings, phone: string, code: string) => {
  const { host, protocol } = new URL(settings.aliyunEndpoint);
  const client = new sms.default(
    new $OpenApiUtil.Config({
      accessKeyId: settings.aliyunKeyId,
      accessKeySecret: settings.aliyunKeySecret,
      endpoint: host,
      protocol: protocol.slice(0, -1),
      connectTimeout: timeoutMs,
      readTimeout: timeoutMs,
    }),
  );
  const request = new sms.SendSmsRequest({
    phoneNumbers: phone,
    signName: settings.aliyunSignName,
    templateCode: settings.aliyunTemplate,
    templateParam: JSON.stringify({ code }),
  });
  const { body } = await client.sendSms(request).catch((error: { code?: string; statusCode?: number }) => {
    if (error.statusCode === undefined) throw error as Error;
    throw error.statusCode < 500
      ? new ProviderFault('refused', error.code)
      : new ProviderFault('unreachable', `HTTP ${error.statusCode}`);
  });
  // A refusal comes with the status 200, and the SDK does not throw.
  if (body?.code !== 'OK') throw new ProviderFault('refused', body?.code ?? 'no code');
};
