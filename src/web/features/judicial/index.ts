export { chosenOf, EvidencePicker, type Chosen } from './EvidencePicker';
export { FromSelection } from './FromSelection';
