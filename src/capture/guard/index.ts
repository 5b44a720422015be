export { connectChecked, type EgressPolicy } from './connect';
export { targetOf } from './policy';
export { Guard, type HostRecord } from './guard';
export { proxyName } from './upstream';
export { decoderFor, getChecked, postChecked, requestOver, startTls, type Fetched } from './request';
