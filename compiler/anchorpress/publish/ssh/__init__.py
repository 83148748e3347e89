"""OpenSSH's keys and signatures, as `ssh-keygen -Y` reads and writes them.

`cryptography` does the mathematics and reads the keys. It is slow to import, so other packages
import these modules only when they have a key or a signature in hand.
"""
