import { Readable } from 'node:stream';
import type { Handlers } from '../http/call';
import { FileReply } from '../http/file-reply';
import { requireOwnCommand } from '../modules/keys';
import type { Uses } from '../services';
import { writeBackup, type BackupServices } from './write';

export const backupHandlers = (services: BackupServices & Uses<'workerId' | 'logger'>) =>
  ({
    async makeBackup({ caller, commit }) {
      await requireOwnCommand(services, caller);
      await commit(() => Promise.resolve(null));
      const content = Readable.from(writeBackup(services), { objectMode: false });
      content.once('error', (err) => services.logger.error({ err }, 'A backup failed'));
      return new FileReply({ name: 'yinzheng-backup.tar', mediaType: 'application/x-tar', content });
    },
  }) satisfies Partial<Handlers>;
