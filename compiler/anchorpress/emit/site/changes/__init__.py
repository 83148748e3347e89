"""What has changed since an earlier edition, and what would if a source fell."""
