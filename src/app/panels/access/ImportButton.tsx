import { memo, useState, type ReactNode } from 'react';
import { addLists, importLists, importText } from '../../model/lists/import-lists.ts';
import { model } from '../../model/page.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { PasteDialog } from '../../ui/PasteDialog.tsx';

// React rewrites a file input each time it is rendered, which would cost a frame after every key.

export const AddFilesButton = memo(function AddFilesButton(): ReactNode {
  return (
    <FileButton
      className="button quiet small"
      testId="add-files"
      multiple
      onFiles={(added) => void addLists(model, added)}
    >
      Add files
    </FileButton>
  );
});

export const ImportButton = memo(function ImportButton({ hasList }: { readonly hasList: boolean }): ReactNode {
  const [isPasting, setPasting] = useState(false);
  return (
    <>
      <FileButton
        id="import"
        className="button quiet small"
        testId="import-files"
        multiple
        onFiles={(files) => void importLists(model, files)}
      >
        {hasList ? 'Replace list' : 'Import a sitemap, crawl or log'}
      </FileButton>
      <button type="button" className="button quiet small" onClick={() => setPasting(true)}>
        Paste a list
      </button>
      {isPasting && (
        <PasteDialog
          title="Paste your site's URLs"
          action={hasList ? 'Import in place of the list' : 'Import'}
          onText={(text) => importText(model, text)}
          onClose={() => setPasting(false)}
        >
          A list, a sitemap's XML, cells from a spreadsheet or lines from a log. It stays in this browser.
        </PasteDialog>
      )}
    </>
  );
});
