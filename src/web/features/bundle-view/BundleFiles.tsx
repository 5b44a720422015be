import { DownloadOutlined } from '@ant-design/icons';
import type { BundleFile } from '#generated/types';
import { formatSize } from '#rules/format';
import { download } from '../../api/download';
import { useText } from '../../locales/locale';
import { FILE_GROUPS } from './texts';
import './bundle-view.css';

export const fileNameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);

export function BundleFiles({ files, fileUrl }: { files: BundleFile[]; fileUrl: (path: string) => string }) {
  const t = useText();
  const groups = FILE_GROUPS.map(({ title, roles }) => ({
    title,
    members: roles.flatMap((role) => files.filter((file) => file.role === role)),
  })).filter(({ members }) => members.length > 0);
  return (
    <div className="stack">
      {groups.map(({ title, members }) => (
        <section key={title.en}>
          <b>{t(title)}</b>
          <ul className="bundle-lines">
            {members.map(({ path, bytes }) => (
              <li key={path}>
                <button type="button" onClick={() => void download(fileUrl(path), fileNameOf(path), bytes)}>
                  <span>
                    <DownloadOutlined aria-hidden /> {fileNameOf(path)}
                  </span>
                  <small>{formatSize(bytes)}</small>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
