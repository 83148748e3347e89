# The frame that every page is set into. MkDocs never sees a vault: words between double at
# signs are slots, which are filled afterwards.
site_name: "@@site@@"
use_directory_urls: false
plugins: []
theme:
  name: material
  font: false # or every page would ask Google for fonts
  favicon: assets/images/icon.svg
  palette: # the one that a page starts in. theme/assets/js/frame.js offers the others.
    - { scheme: default, primary: custom, accent: custom }
extra:
  scope: "@@scope@@"
