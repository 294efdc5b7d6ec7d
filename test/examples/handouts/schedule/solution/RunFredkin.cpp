#include "Life.hpp"

int main() { run('0', '-', false); }
