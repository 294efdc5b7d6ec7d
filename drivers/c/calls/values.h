/* Arguments on their way in, in the type that a parameter declares, and values of any type on their way out. */
#include <math.h>

typedef const struct lifecheck_type *type;

struct board {
  size_t rows, columns;
  struct text cells;
};

/* What a `char` holds for a dead cell and for a live one. */
static int symbols[2] = {0, 1};

/* A pointer has no length, so it is read as far as the board goes. */
static size_t rows_now, columns_now;

static void refuse_size(void);

static int has_items(type of) { return of->kind >= LIFECHECK_POINTER && of->item; }
static int depth_of(type of) { return has_items(of) ? 1 + depth_of(of->item) : 0; }
static int is_text(type of) { return has_items(of) && of->item->kind == LIFECHECK_CHARACTER; }

/* Takes rows of digits, or the lists that `add_grid` wrote. False unless they are a grid of 0 and 1. */
static int read_board(struct board *board, json rows) {
  board->rows = board->cells.length = 0;
  for (json row = *rows == '[' ? json_first(rows) : NULL; row; row = json_next(row)) {
    for (json at = row + 1, end = json_end(row) - 1; at < end; at++) {
      if (*at == '0' || *at == '1') add_byte(&board->cells, *at - '0');
      else if (*at != ',') return 0;
    }
    if (board->rows++ == 0) board->columns = board->cells.length;
    if (board->cells.length != board->rows * board->columns) return 0;
  }
  return board->cells.length > 0;
}

static void *made(type of, size_t count) {
  void *all = of->make ? of->make(count) : calloc(count, of->size);
  if (!all) refuse_size();
  return all;
}

static void store(type of, void *at, double number) {
  if (of->kind == LIFECHECK_REAL && of->size == sizeof(float)) *(float *)at = (float)number;
  else if (of->kind == LIFECHECK_REAL) *(double *)at = number;
  else if (of->size == 1) *(signed char *)at = (signed char)number;
  else if (of->size == sizeof(short)) *(short *)at = (short)number;
  else if (of->size == sizeof(int)) *(int *)at = (int)number;
  else *(long long *)at = (long long)number;
}

static double stored(type of, const void *at) {
  if (of->kind == LIFECHECK_REAL) return of->size == sizeof(float) ? *(const float *)at : *(const double *)at;
  if (of->size == 1) return *(const unsigned char *)at;
  if (of->size == sizeof(short)) return *(const short *)at;
  return of->size == sizeof(int) ? *(const int *)at : (double)*(const long long *)at;
}

static void *item_at(type of, void *at, size_t index) {
  if (of->kind == LIFECHECK_LIST) return of->at(at, index);
  return (of->kind == LIFECHECK_POINTER ? *(char **)at : (char *)at) + index * of->item->size;
}

/* Makes the pointer, array or list hold so many items. `spare` more leave room for the end of a string. */
static void make_room(type of, void *at, size_t count, size_t spare) {
  if (of->kind == LIFECHECK_POINTER) *(void **)at = made(of->item, count + spare);
  else if (of->resize) of->resize(at, count);
  else if (of->length > 0 && of->length < count) refuse_size();
}

static void store_cells(type of, void *at, const char *cells, size_t count) {
  make_room(of, at, count, is_text(of) && symbols[1] != 1);
  for (size_t index = 0; index < count; index++) {
    int state = cells ? cells[index] : 0;
    if (of->set_flag) of->set_flag(at, index, state);
    else store(of->item, item_at(of, at, index), is_text(of) ? symbols[state] : state);
  }
}

/* Without cells, the grid is dead. */
static void store_grid(type of, void *at, const char *cells) {
  if (depth_of(of) == 1) {
    store_cells(of, at, cells, rows_now * columns_now);
  } else if (depth_of(of) == 2) {
    make_room(of, at, rows_now, 0);
    for (size_t row = 0; row < rows_now; row++) {
      store_cells(of->item, item_at(of, at, row), cells ? cells + row * columns_now : NULL, columns_now);
    }
  } else {
    make_room(of, at, 1, 0);
    store_grid(of->item, item_at(of, at, 0), cells);
  }
}

static void store_text(type of, void *at, const char *text) {
  make_room(of, at, strlen(text), 1);
  for (size_t index = 0; text[index]; index++) *(char *)item_at(of, at, index) = text[index];
}

/* The same number for each row, which is how an online judge gives the number of columns. */
static void store_for_each_row(type of, void *at, double number) {
  make_room(of, at, rows_now, 0);
  for (size_t row = 0; row < rows_now; row++) store(of->item, item_at(of, at, row), number);
}

/* A list that can grow has its own length. Anything else is read as far as is wanted. */
static size_t count_of(type of, void *at, size_t wanted) {
  if (of->resize) return of->count(at);
  return of->length > 0 && of->length < wanted ? of->length : wanted;
}

static int is_null(type of, void *at) { return of->kind == LIFECHECK_POINTER && !*(void **)at; }

static void add_single(struct text *out, type of, void *at, int is_cell) {
  if (of->kind == LIFECHECK_NOTHING || is_null(of, at)) {
    add(out, "{\"other\":\"%s\"}", of->kind == LIFECHECK_NOTHING ? "null" : "a null pointer");
    return;
  }
  if (of->kind < LIFECHECK_INTEGER || of->kind > LIFECHECK_CHARACTER) {
    add(out, "{\"other\":\"a value of another type\"}");
    return;
  }
  double number = stored(of, at);
  int is_symbol = of->kind == LIFECHECK_CHARACTER && symbols[1] != 1;
  if (is_symbol && (number == symbols[0] || number == symbols[1])) add_byte(out, number == symbols[1] ? '1' : '0');
  else if (is_symbol && is_cell) add(out, "\"\\u%04x\"", (unsigned)number);
  else if (number == 0 || number == 1) add_byte(out, number == 1 ? '1' : '0');
  else if (isfinite(number)) add(out, "%.17g", number);
  else add(out, "{\"other\":\"%f\"}", number);
}

static void add_cells(struct text *out, type of, void *at, size_t first, size_t count) {
  add_byte(out, '[');
  for (size_t index = 0; index < count; index++) {
    if (index > 0) add_byte(out, ',');
    add_single(out, of->item, item_at(of, at, first + index), 1);
  }
  add_byte(out, ']');
}

static void add_grid(struct text *out, type of, void *at) {
  int is_flat = depth_of(of) == 1;
  if (depth_of(of) == 0 || is_null(of, at)) {
    add_single(out, of, at, 0);
  } else if (depth_of(of) > 2 && of->kind == LIFECHECK_POINTER) {
    add_grid(out, of->item, item_at(of, at, 0));
  } else if (is_flat && count_of(of, at, rows_now * columns_now) != rows_now * columns_now) {
    add_cells(out, of, at, 0, count_of(of, at, rows_now * columns_now));
  } else {
    add_byte(out, '[');
    for (size_t row = 0, rows = is_flat ? rows_now : count_of(of, at, rows_now); row < rows; row++) {
      void *line = is_flat ? at : item_at(of, at, row);
      if (row > 0) add_byte(out, ',');
      if (is_flat) add_cells(out, of, at, row * columns_now, columns_now);
      else if (is_null(of->item, line)) add_single(out, of->item, line, 0);
      else add_cells(out, of->item, line, 0, count_of(of->item, line, columns_now));
    }
    add_byte(out, ']');
  }
}

static void add_text(struct text *out, type of, void *at) {
  add_byte(out, '"');
  for (size_t index = 0, most = count_of(of, at, LEAST_ROOM); index < most && *(char *)item_at(of, at, index); index++) {
    add_escaped(out, *(char *)item_at(of, at, index));
  }
  add_byte(out, '"');
}

static void add_type(struct text *out, type of) {
  add(out, "{\"kind\":%d,\"isConst\":%s", of->kind, of->is_const ? "true" : "false");
  add(out, ",\"length\":%lu", of->is_fixed ? of->length : 0);
  if (has_items(of)) {
    add(out, ",\"item\":");
    add_type(out, of->item);
  }
  add_byte(out, '}');
}
