#include "Life.hpp"

int main() { return after('.', 3, 0, false) != '*'; }
