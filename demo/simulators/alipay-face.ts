import type { AlipayKit, AlipayPage } from './alipay-kit';
import { escapeHtml, sendPage } from './pages';
import { formOf, queryOf, randomSecret, textOf, type World } from './world';

const API = '/v3/alipay/user/certify/open';

interface FaceCheck {
  identity_param: { cert_name: string; cert_no: string };
  merchant_config: { return_url: string };
  passed?: boolean;
}

export function addFaceCheck(world: World, kit: AlipayKit): AlipayPage {
  const checks = new Map<string, FaceCheck>();

  kit.route('POST', `${API}/initialize`, (request, reply) => {
    const id = randomSecret();
    checks.set(id, JSON.parse(textOf(request)) as FaceCheck);
    return kit.answer(reply, { certify_id: id });
  });
  kit.route('GET', `${API}/query`, (request, reply) => {
    const passed = checks.get(queryOf(request).certify_id ?? '')?.passed || world.faults.alipay === 'forged';
    return kit.answer(reply, { passed: passed ? 'T' : 'F' });
  });

  return ({ certify_id: id = '' }, request, reply) => {
    const check = checks.get(id);
    if (!check) return reply.code(400).send('No such check');
    if (request.method === 'POST') {
      check.passed = formOf(request).passed === 'yes';
      return reply.redirect(check.merchant_config.return_url);
    }
    const buttons =
      '<button name="passed" value="yes">通过 Pass</button> <button name="passed" value="no">不通过 Fail</button>';
    return sendPage(
      reply,
      '支付宝刷脸（模拟） Face check, simulated',
      `<p>${escapeHtml(check.identity_param.cert_name)}</p><form method="post">${buttons}</form>`,
    );
  };
}
