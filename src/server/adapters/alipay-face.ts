import { ProviderFault, type FaceChecker } from '../providers';
import { openAlipay } from './alipay';

const API = '/v3/alipay/user/certify/open';

export const create = (timeoutMs: number): FaceChecker => ({
  async start(settings, { id, name, number, returnUrl }) {
    const body = {
      outer_order_no: id.replaceAll('-', ''),
      biz_code: 'FACE',
      identity_param: {
        identity_type: 'CERT_INFO',
        cert_type: 'IDENTITY_CARD',
        cert_name: name,
        cert_no: number,
      },
      merchant_config: { return_url: returnUrl },
    };
    const reply = await openAlipay(settings, timeoutMs).call('POST', `${API}/initialize`, { body });
    if (typeof reply.certify_id !== 'string') throw new ProviderFault('forged');
    return reply.certify_id;
  },
  pageFor: (settings, checkId) =>
    Promise.resolve(
      openAlipay(settings, timeoutMs).page('alipay.user.certify.open.certify', { certify_id: checkId }),
    ),
  async hasPassed(settings, checkId) {
    const reply = await openAlipay(settings, timeoutMs).call('GET', `${API}/query`, {
      query: { certify_id: checkId },
    });
    return reply.passed === 'T';
  },
});
