// The parts of the kit that need no Refine. Public pages import only these.
export { BarChart } from './BarChart';
export { Detail, Details } from './Details';
export { resolveFields, type AnyRow, type Control, type Field } from './field';
export { FormField, FormFields, rulesOf, showAtFields, valuesToInput } from './FormField';
export { LinkCode, LocalLinkNotice } from './LinkCode';
export { Loaded, LoadError, NothingHere } from './Loaded';
export { Notice } from './Notice';
export { OperationForm } from './OperationForm';
export { Page, useGoBack } from './Page';
export { isPicture, isPlayable, Player } from './Player';
export { Refusal, type RefusalKind } from './Refusal';
export { SearchSelect, type SearchSelectProps } from './SearchSelect';
export { SiteFrame } from './SiteFrame';
export { useSingleFlight } from './use-single-flight';
export { useTitle } from './use-title';
export { Code, LINES } from './widgets';
