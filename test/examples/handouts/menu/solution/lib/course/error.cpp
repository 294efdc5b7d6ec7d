#include "error.h"
#include <cstdio>
#include <cstdlib>

void error(const char *message) {
  std::puts(message);
  std::exit(1);
}
