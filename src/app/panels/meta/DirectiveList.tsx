import type { ReactNode } from 'react';
import { directives, type Section } from '../../../meta/directives.ts';
import { isOffered } from '../../../meta/resolve-form.ts';
import { DirectiveField, type PartProps } from './DirectiveField.tsx';

const TITLES: Record<Section, string> = {
  basics: 'Listing and links',
  previews: 'Snippets and previews',
  listing: 'Where and how long it is listed',
  ai: 'AI and saved copies',
  retired: 'Retired',
};

export function DirectiveList({ hasBasics, ...props }: PartProps & { readonly hasBasics: boolean }): ReactNode {
  return Object.entries(TITLES)
    .filter(([section]) => hasBasics || section !== 'basics')
    .map(([section, title]) => (
      <fieldset key={section} className="stack">
        <legend>{title}</legend>
        {directives
          .filter((directive) => directive.offer?.section === section)
          // One that was chosen under another name stays, so that it can be cleared.
          .filter((directive) => isOffered(directive, props.part.robot) || directive.name in props.choices)
          .map((directive) => (
            <DirectiveField key={directive.name} directive={directive} {...props} />
          ))}
      </fieldset>
    ));
}
