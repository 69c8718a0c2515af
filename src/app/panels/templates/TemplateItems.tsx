import { Fragment, type ReactNode } from 'react';
import { platforms } from '../../../edit/templates/platforms.ts';
import { policies } from '../../../edit/templates/policies.ts';
import type { Template } from '../../../edit/templates/template.ts';
import { MenuHeading, MenuItem } from '../../ui/Menu.tsx';

export default function TemplateItems({ onPick }: { readonly onPick: (template: Template) => void }): ReactNode {
  return Object.entries({ 'Any site': policies, Platforms: platforms }).map(([heading, templates]) => (
    <Fragment key={heading}>
      <MenuHeading>{heading}</MenuHeading>
      {templates.map((template) => (
        <MenuItem key={template.title} onSelect={() => onPick(template)}>
          {template.title}
        </MenuItem>
      ))}
    </Fragment>
  ));
}
