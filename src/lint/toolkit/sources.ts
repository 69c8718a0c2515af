/** The pages that several checks cite. */
export const GOOGLE_SPEC = 'https://developers.google.com/crawling/docs/robots-txt/robots-txt-spec';
export const GOOGLE_PARSER = 'https://github.com/google/robotstxt';
export const RFC = 'https://www.rfc-editor.org/rfc/rfc9309';
export const TRAINING_DRAFT = 'https://datatracker.ietf.org/doc/draft-kelley-aipref-training-preference-signal/';
