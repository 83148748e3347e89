"""Turn an edition into files. Nothing here reads the vault or writes to the disk."""
