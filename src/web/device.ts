import { isPhoneAgent, isWechatAgent } from '#rules/user-agent';

export const IS_IN_WECHAT = isWechatAgent(navigator.userAgent);
export const IS_PHONE = isPhoneAgent(navigator.userAgent);
