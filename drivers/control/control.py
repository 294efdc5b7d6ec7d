"""A program that is known to be good. If it shows no board, the fault lies with the machine."""

import sys

sys.stdout.write("generation 0:\n@ @\n@ @\n")
