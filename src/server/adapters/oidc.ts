import * as oidc from 'openid-client';
import { isLoopback } from '../loopback';
import { ProviderFault, type OidcSettings, type SignInProvider } from '../providers';
import { errorCode } from '../startup-error';

/** The library's codes for an answer that arrived but failed validation. */
const INVALID_REPLY_CODES =
  /^OAUTH_(INVALID_RESPONSE|JWT_|KEY_SELECTION|JSON_ATTRIBUTE|UNSUPPORTED_OPERATION)/;

function explain(error: unknown): never {
  if (error instanceof oidc.ResponseBodyError) throw new ProviderFault('refused', error.error);
  if (error instanceof oidc.WWWAuthenticateChallengeError)
    throw new ProviderFault('refused', 'invalid_client');
  if (error instanceof Error && error.cause instanceof Response && error.cause.status >= 400)
    throw new ProviderFault('unreachable', `HTTP ${error.cause.status}`);
  const code = String(errorCode(error));
  if (INVALID_REPLY_CODES.test(code)) throw new ProviderFault('forged');
  // The library's other codes would mean nothing to a user.
  throw code.startsWith('OAUTH_') ? new ProviderFault('unreadable') : error;
}

/** HTTP Basic is the standard's default, and some providers take only the other. */
const clientAuthFor =
  (secret: string): oidc.ClientAuth =>
  (server, ...rest) => {
    const takesBasic = server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
    (takesBasic ? oidc.ClientSecretBasic : oidc.ClientSecretPost)(secret)(server, ...rest);
  };

/** The authorisation code flow, with PKCE and a nonce. */
export function create(timeoutMs: number): SignInProvider<OidcSettings> {
  function discover({ oidcIssuer, oidcClientId, oidcClientSecret }: OidcSettings) {
    const issuer = new URL(oidcIssuer);
    // Left to itself, the library trusts TLS and does not check the ID token's signature.
    const execute = [oidc.enableNonRepudiationChecks];
    if (isLoopback(issuer.hostname)) execute.push(oidc.allowInsecureRequests);
    const options = { execute, timeout: timeoutMs / 1000 };
    return oidc
      .discovery(issuer, oidcClientId, undefined, clientAuthFor(oidcClientSecret), options)
      .catch(explain);
  }

  return {
    async pageFor(settings, { redirectUri, state, nonce, verifier }) {
      const parameters = {
        ...{ redirect_uri: redirectUri, scope: 'openid profile', state, nonce },
        code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
      };
      return discover(settings)
        .then((server) => oidc.buildAuthorizationUrl(server, parameters).href)
        .catch(explain);
    },
    async redeem(settings, { redirectUri, state, nonce, verifier }, { code, iss }) {
      const answer = new URL(
        `?${new URLSearchParams({ code, state, ...(iss && { iss }) }).toString()}`,
        redirectUri,
      );
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
      const tokens = await oidc
        .authorizationCodeGrant(await discover(settings), answer, checks)
        .catch(explain);
      const claims = tokens.claims();
      if (!claims) throw new ProviderFault('forged');
      const name = [claims.name, claims.preferred_username].find((claim) => typeof claim === 'string');
      return { subject: claims.sub, name };
    },
  };
}
