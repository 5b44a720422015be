import { BundleView } from './BundleView';
import type { Examined } from './check';
import { PackagesView, PackageView } from './PackageView';
import { ExaminedContext } from './parts';
import './viewer.css';

export function Results({ examined }: { examined: Examined }) {
  return (
    <ExaminedContext value={examined}>
      {examined.results.map((checked, position) => {
        if (checked.kind === 'bundle') return <BundleView key={position} report={checked.report} />;
        if (checked.kind === 'package') return <PackageView key={position} report={checked.report} />;
        return <PackagesView key={position} {...checked} />;
      })}
    </ExaminedContext>
  );
}
