import { createHash } from 'node:crypto';
import { SignJWT } from 'jose';
import { sendConsentPage, withQuery } from './pages';
import {
  formOf,
  newRsaKeys,
  queryOf,
  randomSecret,
  unlessFailing,
  type Simulator,
  type Values,
} from './world';

export const oidc: Simulator = (app, world) => {
  const client = { oidcClientId: 'simulated-client', oidcClientSecret: randomSecret() };
  const { publicKey, privateKey } = newRsaKeys();
  const grants = new Map<string, Values>();
  const issuer = () => `${world.url}/oidc`;
  const api = { preHandler: unlessFailing(world, 'oidc') };

  app.get('/oidc/.well-known/openid-configuration', api, () => ({
    issuer: issuer(),
    authorization_endpoint: `${issuer()}/authorize`,
    token_endpoint: `${issuer()}/token`,
    jwks_uri: `${issuer()}/keys`,
    response_types_supported: ['code'],
    id_token_signing_alg_values_supported: ['RS256'],
    authorization_response_iss_parameter_supported: true,
  }));
  app.get('/oidc/keys', api, () => ({ keys: [{ ...publicKey.export({ format: 'jwk' }), kid: 'one' }] }));
  app.get('/oidc/authorize', (_request, reply) =>
    sendConsentPage(reply, '统一登录（模拟） OpenID Connect, simulated'),
  );

  app.post('/oidc/authorize', (request, reply) => {
    const asked = queryOf(request);
    if (asked.client_id !== client.oidcClientId || asked.code_challenge_method !== 'S256')
      return reply.code(400).send('Wrong client, or no PKCE');
    const { user, refuse } = formOf(request);
    const code = randomSecret();
    if (!refuse) grants.set(code, { ...asked, user });
    const outcome = refuse ? { error: 'access_denied' } : { code };
    return reply.redirect(
      withQuery(asked.redirect_uri ?? '', { ...outcome, state: asked.state, iss: issuer() }),
    );
  });

  app.post('/oidc/token', api, async (request, reply) => {
    const basic = decodeURIComponent(
      Buffer.from(request.headers.authorization?.slice('Basic '.length) ?? '', 'base64').toString(),
    );
    if (basic !== `${client.oidcClientId}:${client.oidcClientSecret}`)
      return reply.code(401).send({ error: 'invalid_client' });
    const { code = '', code_verifier: verifier = '', redirect_uri: back } = formOf(request);
    const grant = grants.get(code);
    grants.delete(code);
    if (
      grant?.code_challenge !== createHash('sha256').update(verifier).digest('base64url') ||
      grant.redirect_uri !== back
    ) {
      return reply.code(400).send({ error: 'invalid_grant' });
    }
    const fault = world.faults.oidc;
    const idToken = await new SignJWT({
      sub: grant.user,
      name: grant.user,
      nonce: fault === 'wrongNonce' ? 'another' : grant.nonce,
    })
      .setProtectedHeader({ alg: 'RS256', kid: 'one' })
      .setIssuer(issuer())
      .setAudience(fault === 'wrongAudience' ? 'another-client' : client.oidcClientId)
      .setIssuedAt()
      .setExpirationTime('5m')
      .sign(fault === 'forged' ? newRsaKeys().privateKey : privateKey);
    return { token_type: 'Bearer', access_token: randomSecret(), id_token: idToken };
  });

  return () => ({ ...client, oidcIssuer: issuer(), oidcName: '模拟登录 Demo SSO' });
};
