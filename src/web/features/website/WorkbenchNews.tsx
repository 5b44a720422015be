import { PopUp } from './PopUp';
import { LatestAnnouncement, Strips } from './cards';

export const WorkbenchNews = () => (
  <div className="workbench-news stack tight">
    <LatestAnnouncement />
    <Strips place="workbench" />
    <PopUp place="workbench" />
  </div>
);
