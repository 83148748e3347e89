"""Define and read the bundle, the JSON file that holds a site's graph."""
