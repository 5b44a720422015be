import { truncate } from '#rules/format';
import { PAGES, withQuery } from '#rules/pages';
import type { Config } from '../../config';
import { FileReply } from '../../http/file-reply';
import type { PlatformRow } from './tables';

const ICON_SIZES = [192, 512];

export function webAppManifest({ basePath }: Config, { id, name }: PlatformRow): FileReply {
  const start = withQuery(basePath + PAGES.photos, { notaryId: id });
  const manifest = {
    ...{ id: start, name, short_name: truncate(name, 12), start_url: start, scope: `${basePath}/` },
    ...{ display: 'standalone', theme_color: '#10274f', background_color: '#ffffff' },
    icons: ICON_SIZES.map((size) => ({
      src: `${basePath}/assets/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
    // A link that another app shares arrives in the capture form.
    share_target: {
      action: basePath + PAGES.phoneCapture,
      method: 'GET',
      enctype: 'application/x-www-form-urlencoded',
      params: { text: 'text', url: 'url' },
    },
  };
  return new FileReply({
    name: 'app.webmanifest',
    mediaType: 'application/manifest+json',
    content: Buffer.from(JSON.stringify(manifest)),
    inline: true,
  });
}
