"""The data model that every format is read into: nodes, edges and text, free of file syntax."""
