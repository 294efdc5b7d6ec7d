/* It comes after the student's file, which alone says whether there is a `cout` that could hold text back. */
void lifecheck_flush(void) {
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
  std::cout.flush();
#endif
}
