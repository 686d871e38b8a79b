// The C++ library, as far as contest programs use it, with what libstdc++ and C++98 had besides.

// The library checks its own use, such as `front()` of an empty queue, and the runner decides
// whether the program goes on. The first line keeps the library's own handler out.
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) cornice_misused(message)
extern "C" void cornice_misused(const char* message);

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace std {

template <class T>
T cornice_gcd(T a, T b) {
  return b == 0 ? a : cornice_gcd(b, a % b);
}

inline int __lg(unsigned long long n) { return 63 - __builtin_clzll(n); }

// C++98 let `make_pair<int, int>` take variables, and a stream be compared with NULL.
template <class A, class B>
pair<A, B> make_pair(const typename decay<A>::type& a, const typename decay<B>::type& b) {
  return pair<A, B>(a, b);
}
inline bool operator==(const ios& stream, nullptr_t) { return stream.fail(); }
inline bool operator!=(const ios& stream, nullptr_t) { return !stream.fail(); }

namespace tr1 {
using std::unordered_map;
using std::unordered_set;
}  // namespace tr1

}  // namespace std

#define __gcd cornice_gcd

// Starts a `main` that has been put in a namespace, whatever its type.
template <class Result>
void cornice_start(Result (*start)()) {
  start();
}
template <class Result, class Arguments>
void cornice_start(Result (*start)(int, Arguments)) {
  static const char* arguments[] = {"program", nullptr};
  start(1, (Arguments)arguments);
}
