"""The anchor graph: what every format is read into. It knows no file syntax."""
