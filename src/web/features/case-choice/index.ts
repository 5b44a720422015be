export { CaseGuard, takesEvidence, useCase } from './access';
export { CASE, CASE_FILTER, CaseInput } from './CaseInput';
export { CASE_LINK, CaseLinks } from './CaseLinks';
