import type { SceneType } from '#generated/types';

export const SCENE_PATHS = {
  photo: '/sceneForensics/photograph',
  footage: '/sceneForensics/video',
  sound: '/sceneForensics/record',
  screen: '/sceneForensics/screen',
} satisfies Record<SceneType, string>;

export const INSTALL_PATH = '/sceneForensics/appDownload';
