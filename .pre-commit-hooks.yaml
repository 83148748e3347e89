- id: anchorpress-check
  name: anchorpress check
  description: Validate the vault. If it is not the repository's root, name its folder in args.
  language: python
  entry: anchorpress check
  args: ["."]
  # A change to one note, or its deletion, can break another.
  pass_filenames: false
  always_run: true
