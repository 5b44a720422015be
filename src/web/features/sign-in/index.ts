export { CodeItem, phoneAndCode } from './code-fields';
export { redirectToProvider } from './provider-redirect';
export { default as LoginPage } from './LoginPage';
export { wechatAdvice } from './wechat-advice';
