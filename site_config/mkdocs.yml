# The frame that every page is set into. MkDocs never sees a vault: words between double at
# signs are slots, which are filled afterwards.
site_name: "@@site@@"
use_directory_urls: false
plugins: []
theme:
  name: material
  font: false # or every page would ask Google for fonts
  favicon: assets/images/icon.svg
  palette:
    - media: (prefers-color-scheme)
      primary: custom
      accent: custom
      toggle: { icon: material/brightness-auto, name: "@@palette_light@@" }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/brightness-7, name: "@@palette_dark@@" }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/brightness-4, name: "@@palette_auto@@" }
extra:
  scope: "@@scope@@"
