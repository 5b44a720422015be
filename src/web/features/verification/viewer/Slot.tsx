interface Props {
  label: string;
  hint: string;
  takes?: 'files' | 'folder';
  onChange: (files: File[]) => void;
}

export function Slot({ label, hint, takes, onChange }: Props) {
  return (
    <label className="viewer-slot">
      <b>{label}</b>
      <span>{hint}</span>
      <input
        type="file"
        multiple={takes === 'files'}
        {...(takes === 'folder' && { webkitdirectory: '' })}
        aria-label={label}
        onChange={({ target }) => {
          if (target.files?.length) onChange([...target.files]);
          // Otherwise choosing the same name again, after the file has changed, would keep the old verdict.
          target.value = '';
        }}
      />
    </label>
  );
}
