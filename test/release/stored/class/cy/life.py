import sys

lines = open(sys.argv[1]).read().splitlines()
raise IndexError(f"no row {len(lines)}")
