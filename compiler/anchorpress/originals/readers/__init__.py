"""Turn the bytes of an original into a `Document`: one module for each kind of file."""
