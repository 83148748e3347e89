"""The only code that writes a site: into a staging folder first, then swapped in whole."""
