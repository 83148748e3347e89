"""Define, run and waive rules. Also has the rules that every format shares."""
