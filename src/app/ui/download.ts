/** Saves text as a UTF-8 file. */
export function downloadText(name: string, text: string | Blob, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
