"""`python -m anchorpress`."""

from anchorpress.cli import main

main()
