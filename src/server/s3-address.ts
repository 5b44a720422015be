/** The stores that refuse a bucket in the path: Tencent COS, Aliyun OSS, Huawei OBS and Volcengine TOS. */
const NEEDS_HOST_STYLE =
  /\.(myqcloud\.com|tencentcos\.cn|aliyuncs\.com|myhuaweicloud\.com|i?volces\.com)\.?$/;

/** Where the bucket goes in an address. Those stores' consoles show an endpoint that has it in the host already. */
export function addressBucket(given: URL, bucket: string, style?: 'path' | 'host') {
  const endpoint = new URL(given);
  const isPathStyle = style ? style === 'path' : !NEEDS_HOST_STYLE.test(endpoint.hostname);
  const bare = endpoint.hostname.slice(bucket.length + 1);
  // A bucket may be named like the service's own first label, as in `cos.ap-beijing.myqcloud.com`.
  if (!isPathStyle && endpoint.hostname.startsWith(`${bucket}.`) && /^(cos|oss|obs|tos|s3)[.-]/.test(bare))
    endpoint.hostname = bare;
  return { endpoint: endpoint.href, isPathStyle };
}
