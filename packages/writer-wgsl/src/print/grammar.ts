import type { Grammar } from '@shader/emit';

export const wgslGrammar: Grammar = {
  hasContinuing: true,
  caseHeader: (labels, isDefault) =>
    labels.length === 0 ? 'default' : `case ${labels.join(', ')}${isDefault ? ', default' : ''}`,
};
