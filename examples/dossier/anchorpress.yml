# Without this, no quote would be published.
sources: cited
disclose:
  references/dredge_2022: none
