"""`find`: search the texts of a vault itself, published or not."""
