"""Write a site to disk: first into a staging folder, which then replaces the output."""
