/* Goes before a watched program, in C or C++. Each access to a table becomes a line on standard
   error. The first bytes of the input say how many lines to make, and how large an index matters. */

static int cornice_lines, cornice_most_index, cornice_depth;
static double cornice_indices[1 << 16];

__attribute__((constructor(101))) static void cornice_begin(void) {
  char header[17] = {0};
  read(0, header, 16);
  sscanf(header, "%d %d", &cornice_lines, &cornice_most_index);
}

static void cornice_push(double index) { cornice_indices[cornice_depth++ & 0xffff] = index; }

static void cornice_log(int site, int count, double value, int isCharacter) {
  double index[3] = {0, 0, 0};
  int near = 0;
  while (count-- > 0) {
    index[count] = cornice_indices[--cornice_depth & 0xffff];
    near += index[count] >= -1 && index[count] <= cornice_most_index;
  }
  if (near < 2) return;
  char line[128];
  const char* format = "\036%d %.0f %.0f %.0f %s%.10g\n";
  write(2, line, sprintf(line, format, site, index[0], index[1], index[2], isCharacter ? "c" : "", value));
  if (--cornice_lines == 0) _exit(0);
}

#ifdef __cplusplus
template <class T>
auto cornice_number(const T& value, int) -> decltype((double)value) {
  return (double)value;
}
template <class T>
double cornice_number(const T&, long) {
  return NAN;
}
template <class T>
const T& cornice_index(const T& index) {
  cornice_push(cornice_number(index, 0));
  return index;
}
template <class T>
T&& cornice_cell(int site, int count, int change, T&& value) {
  const int isCharacter = __is_same(__remove_cvref(T), char);
  cornice_log(site, count, cornice_number(value, 0) + change, isCharacter);
  return (T&&)value;
}
#else
#define cornice_number(v) \
  _Generic(v, _Bool: v, char: v, unsigned char: v, short: v, int: v, unsigned: v, long: v, long long: v, float: v, double: v, default: NAN)
static long long cornice_index(long long index) {
  cornice_push(index);
  return index;
}
#define cornice_cell(site, count, change, value)                                                \
  ({                                                                                            \
    __auto_type cornice_value = value;                                                          \
    cornice_log(site, count, cornice_number(cornice_value) + change, _Generic(cornice_value, char: 1, default: 0)); \
    cornice_value;                                                                              \
  })
#endif
