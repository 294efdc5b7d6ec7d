#include "Life.hpp"

int main() { run('*', '.', false); }
