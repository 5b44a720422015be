// What a browser says of itself. It only chooses which way in or way to pay is offered, and grants nothing.

export const isWechatAgent = (userAgent = '') => /MicroMessenger\//i.test(userAgent);

/** A phone cannot scan a code that is on its own screen. */
export const isPhoneAgent = (userAgent = '') => /Mobile|Android|iPhone/.test(userAgent);
