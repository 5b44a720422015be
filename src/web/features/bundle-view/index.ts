// How a built bundle is shown, to its maker and to a stranger alike. None of it needs Refine.
export { BundleFiles } from './BundleFiles';
export { PagePicture } from './PagePicture';
export { SharedBundleView } from './SharedBundleView';
export { VIEW_TEXTS } from './texts';
export { VolumeView } from './VolumeView';
