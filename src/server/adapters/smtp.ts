import { createTransport } from 'nodemailer';
import { isLoopback } from '../loopback';
import { ProviderFault, type Mail, type MailSettings } from '../providers';

const IMPLICIT_TLS_PORT = 465;

export const create =
  (timeoutMs: number) =>
  async (settings: MailSettings, { senderName, ...mail }: Mail) => {
    const { smtpHost: host, smtpUser: user, smtpPassword: pass } = settings;
    const port = Number(settings.smtpPort);
    const transport = createTransport({
      ...{ host, port, secure: port === IMPLICIT_TLS_PORT },
      // A password or a code never crosses a network in the clear.
      ...(isLoopback(host) ? { ignoreTLS: true } : { requireTLS: true }),
      ...{ connectionTimeout: timeoutMs, greetingTimeout: timeoutMs, socketTimeout: timeoutMs },
      auth: user ? { user, pass } : undefined,
    });
    await transport
      .sendMail({ ...mail, from: { name: senderName, address: settings.smtpFrom } })
      .catch((error: Error & { responseCode?: number }) => {
        throw error.responseCode ? new ProviderFault('refused', `SMTP ${error.responseCode}`) : error;
      });
  };
