import type { SceneType } from '#generated/types';
import { PAGES } from '#rules/pages';

const pagesAt = (list: string) => ({ list, record: `${list}/add`, upload: `${list}/upload` });

export const ON_SITE_PAGES = {
  photo: pagesAt(PAGES.photos),
  footage: pagesAt('/sceneForensics/video'),
  sound: pagesAt('/sceneForensics/record'),
  screen: pagesAt('/sceneForensics/screen'),
} satisfies Record<SceneType, object>;
