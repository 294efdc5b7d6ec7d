/* A program that is known to be good. If it shows no board, the fault lies with the machine. It is C++ too. */
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
#include <iostream>
#include <vector>
#endif

int main(void) {
  free(malloc(1));
  puts("generation 0:\n@ @\n@ @");
  return 0;
}
