/* Describes the types of C++ to the driver. A list is known by what it can do, so none of their headers is needed. */
#include "lifecheck-calls.h"

namespace lifecheck {
typedef unsigned long count;

template <class T> T &sample();
template <class...> struct valid { typedef void type; };
template <bool> struct when {};
template <> struct when<true> { typedef void type; };

/* `copied`: the caller cannot see what is done to it. */
template <class T> struct bare { typedef T type; enum { is_const = 0, copied = 1 }; };
template <class T> struct bare<const T> : bare<T> { enum { is_const = 1 }; };
template <class T> struct bare<T &> : bare<T> { enum { copied = 0 }; };
template <class T> struct bare<T &&> : bare<T> {};
template <class T> struct bare<T *> { typedef T *type; enum { is_const = 0, copied = 0 }; };
template <class T> struct bare<T[]> : bare<T *> {};
template <class T> struct bare<const T[]> : bare<const T *> {};

template <class T, class Own> const lifecheck_type *described(bool is_const = false);

/* What the driver can make: a number, or pointers, arrays and lists of things. */
template <class T> void made(lifecheck_type &type, int kind) {
  type.kind = kind;
  type.size = sizeof(T);
  type.make = [](count length) -> void * { return (void *)new T[length](); };
  type.destroy = [](void *all) { delete[] static_cast<T *>(all); };
}

template <class T, class Own> void holds(lifecheck_type &type, count length = 0) {
  type.item = described<typename bare<T>::type, Own>(bare<T>::is_const);
  type.length = length;
}

template <class T, class Own, class = void> struct shape {
  static void fill(lifecheck_type &) {}
};

#define LIFECHECK_NUMBER(T, kind) \
  template <class Own> struct shape<T, Own> { \
    static void fill(lifecheck_type &type) { made<T>(type, kind); } \
  };
LIFECHECK_NUMBER(bool, LIFECHECK_FLAG)
LIFECHECK_NUMBER(char, LIFECHECK_CHARACTER)
LIFECHECK_NUMBER(signed char, LIFECHECK_CHARACTER)
LIFECHECK_NUMBER(unsigned char, LIFECHECK_CHARACTER)
LIFECHECK_NUMBER(short, LIFECHECK_INTEGER)
LIFECHECK_NUMBER(unsigned short, LIFECHECK_INTEGER)
LIFECHECK_NUMBER(int, LIFECHECK_INTEGER)
LIFECHECK_NUMBER(unsigned, LIFECHECK_INTEGER)
LIFECHECK_NUMBER(long, LIFECHECK_INTEGER)
LIFECHECK_NUMBER(unsigned long, LIFECHECK_INTEGER)
LIFECHECK_NUMBER(long long, LIFECHECK_INTEGER)
LIFECHECK_NUMBER(unsigned long long, LIFECHECK_INTEGER)
LIFECHECK_NUMBER(float, LIFECHECK_REAL)
LIFECHECK_NUMBER(double, LIFECHECK_REAL)

template <class T, class Own> struct shape<T, Own, typename when<__is_enum(T)>::type> {
  static void fill(lifecheck_type &type) { made<T>(type, LIFECHECK_ENUMERATION); }
};

template <class Own> struct shape<void, Own> {
  static void fill(lifecheck_type &type) { type.kind = LIFECHECK_NOTHING; }
};

template <class T, class Own> struct shape<T *, Own> {
  static void fill(lifecheck_type &type) {
    made<T *>(type, LIFECHECK_POINTER);
    holds<T, Own>(type);
  }
};

template <class T, count Length, class Own> struct shape<T[Length], Own> {
  static void fill(lifecheck_type &type) {
    made<T[Length]>(type, LIFECHECK_ARRAY);
    holds<T, Own>(type, Length);
  }
};

template <class T> void *address(T &item, int) { return (void *)&item; }
inline void *address(bool flag, long) {
  static bool copy;
  return &(copy = flag);
}

template <class T, class Item> struct flags {
  static void fill(lifecheck_type &) {}
};
template <class T> struct flags<T, bool> {
  static void fill(lifecheck_type &type) {
    type.set_flag = [](void *list, count index, int flag) { (*static_cast<T *>(list))[index] = flag != 0; };
  }
};

template <class T, class Item, class Own> void listed(lifecheck_type &type, count length) {
  made<T>(type, LIFECHECK_LIST);
  holds<Item, Own>(type, length);
  flags<T, Item>::fill(type);
  type.count = [](void *list) -> count { return static_cast<T *>(list)->size(); };
  type.at = [](void *list, count index) { return address((*static_cast<const T *>(list))[index], 0); };
}

/* Such as vector, deque and string. */
template <class T, class Own>
struct shape<T, Own, typename valid<typename T::value_type, decltype(sample<T>().resize(0)), decltype(sample<T>()[0])>::type> {
  static void fill(lifecheck_type &type) {
    listed<T, typename T::value_type, Own>(type, 0);
    type.resize = [](void *list, count length) { static_cast<T *>(list)->resize(length); };
  }
};

/* Such as std::array. */
template <template <class, decltype(sizeof 0)> class List, class T, decltype(sizeof 0) Length, class Own>
struct shape<List<T, Length>, Own, typename valid<decltype(sample<List<T, Length>>().fill(sample<T>()))>::type> {
  static void fill(lifecheck_type &type) { listed<List<T, Length>, T, Own>(type, Length); }
};

/* `Own` is the class whose member is called. */
template <class T, class Own> struct own : shape<T, Own> {};
template <class Own> struct own<Own, Own> {
  static void fill(lifecheck_type &type) {
    type.kind = LIFECHECK_OBJECT;
    type.size = sizeof(Own);
  }
};
struct no_class {};

template <class T, class Own> const lifecheck_type *described(bool is_const) {
  static lifecheck_type types[2];
  lifecheck_type &type = types[is_const];
  type.is_const = is_const;
  type.is_fixed = 1;
  own<T, Own>::fill(type);
  return &type;
}

template <class T, class Own> void *argument(int index) {
  const lifecheck_type *type = described<typename bare<T>::type, Own>();
  bool is_const = bare<T>::is_const || (bare<T>::copied && type->kind == LIFECHECK_LIST);
  return lifecheck_argument(index, described<typename bare<T>::type, Own>(is_const));
}

template <class T> struct passed { typedef typename bare<T>::type &type; };
template <class T> struct passed<T &&> { typedef T &&type; };
template <class T> typename passed<T>::type pass(void *given) {
  return static_cast<typename passed<T>::type>(*static_cast<typename bare<T>::type *>(given));
}

template <class T> void destroy(void *made) { delete static_cast<T *>(made); }

template <class Result> struct ending {
  template <class Call> static void after(Call call) { lifecheck_end((void *)new Result(call()), destroy<Result>); }
};
template <class Result> struct ending<Result &> {
  template <class Call> static void after(Call call) { lifecheck_end((void *)&call(), 0); }
};
template <> struct ending<void> {
  template <class Call> static void after(Call call) {
    call();
    lifecheck_end(0, 0);
  }
};

/* Nothing is caught, so that the calls in progress are still there to be named when an exception ends the process. */
template <class Own, class Call> void call(Call student) {
  typedef decltype(student()) Result;
  if (lifecheck_begin(described<typename bare<Result>::type, Own>())) ending<Result>::after(student);
}
}

#define LIFECHECK_PARAMETER(index, ...) \
  using lifecheck_##index = __VA_ARGS__; \
  void *lifecheck_given_##index = ::lifecheck::argument<lifecheck_##index, lifecheck_own>(index);
#define LIFECHECK_ARGUMENT(index) ::lifecheck::pass<lifecheck_##index>(lifecheck_given_##index)
#define LIFECHECK_OBJECT(...) ((__VA_ARGS__ *)static_cast<lifecheck_own *>(lifecheck_object()))
#define LIFECHECK_CALL(...) ::lifecheck::call<lifecheck_own>([&]() -> decltype((__VA_ARGS__)) { return __VA_ARGS__; });
#define LIFECHECK_NEW(...) \
  if (lifecheck_begin(::lifecheck::described<lifecheck_own, lifecheck_own>())) \
    lifecheck_end(new lifecheck_own(__VA_ARGS__), ::lifecheck::destroy<lifecheck_own>);
