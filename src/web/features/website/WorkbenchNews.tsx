import { PopUp } from './PopUp';
import { LatestAnnouncement, Banners } from './cards';

export const WorkbenchNews = () => (
  <div className="workbench-news stack tight">
    <LatestAnnouncement />
    <Banners place="workbench" />
    <PopUp place="workbench" />
  </div>
);
