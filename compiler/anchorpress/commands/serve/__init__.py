"""The live server: it watches a vault and shows each edit in the open page."""
