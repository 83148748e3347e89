"""Rules, how they are run and waived, and the rules that every format shares."""
