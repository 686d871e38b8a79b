// What the checks in a program's code call, and what ends it on a fault. run.js has the other side.

#include <stdarg.h>
#include <stdint.h>
#include <string.h>

#define FROM_RUNNER(name) __attribute__((import_module("runner"), import_name(#name)))
#define FOR_RUNNER(name) __attribute__((export_name(#name)))
// Outside the memory, where no stray write can reach it.
#define REGISTER __attribute__((address_space(1)))

// Each of these may end the run.
FROM_RUNNER(look) int turns_until_next_look(int loopLine);
FROM_RUNNER(stackGrew) void stack_grew(unsigned bytes, int local);
FROM_RUNNER(heapGrew) void heap_grew(unsigned bytes);
FROM_RUNNER(pageTouched) void page_touched(unsigned bytes);
FROM_RUNNER(outside) void outside(int index, int size, int writes, int crashes);
FROM_RUNNER(nullPointer) void null_pointer(void);
FROM_RUNNER(misused) void misused(const char* message);
FROM_RUNNER(threw) void threw(const char* message);
FROM_RUNNER(assertFailed) void assert_failed(const char* condition);

// Where the linker put things.
extern char __stack_high, __global_base, __heap_base;

int REGISTER cornice_line;
static int REGISTER depth;
static int REGISTER turnsLeft;
static unsigned REGISTER mostStack;
static int REGISTER localsZeroed;

FOR_RUNNER(line) int cornice_get_line(void) { return cornice_line; }
FOR_RUNNER(depth) int cornice_get_depth(void) { return depth; }

// Reading the clock on every turn of a loop would be slow.
void cornice_turn(int loopLine) {
  if (--turnsLeft < 0) turnsLeft = turns_until_next_look(loopLine);
}

void cornice_check_stack(int local) {
  // On x86 a call also keeps its return address and some registers there.
  enum { bytesForACall = 16 };
  uintptr_t pointer;
  __asm__ volatile(".globaltype __stack_pointer, i32\nglobal.get __stack_pointer\nlocal.set %0"
                   : "=r"(pointer));
  const unsigned bytes = (uintptr_t)&__stack_high - pointer + bytesForACall * depth;
  if (bytes > mostStack) stack_grew(mostStack = bytes, local);
}

void cornice_enter(int largestLocal) {
  ++depth;
  cornice_check_stack(largestLocal);
  cornice_turn(0);
}

void cornice_leave(void) { --depth; }

// So many locals then start as zero, which shows whether a failure is their doing.
FOR_RUNNER(zeroLocals) void cornice_zero_locals(int count) { localsZeroed = count; }

void cornice_unset(void* address, unsigned bytes, int local) {
  // Negative as a number, true as a bool, and outside the memory as an address.
  enum { garbage = 0xAB };
  memset(address, local < localsZeroed ? 0 : garbage, bytes);
}

// As in instrument/accesses.js.
enum Use { reading, writing, indexingAgain };

void cornice_outside(int index, int size, enum Use use) { outside(index, size, use == writing, 0); }

// A std::vector begins with these.
struct Elements {
  const char *begin, *end;
};

// A judge's program crashes only where it follows a pointer that is null, or is itself a stray read.
void cornice_check_vector(const struct Elements* vector, unsigned index, int bytesEach,
                          enum Use use) {
  const unsigned size = (vector->end - vector->begin) / bytesEach;
  if (index >= size) outside(index, size, use == writing, !vector->begin || use == indexingAgain);
}

void cornice_null_pointer(void) { null_pointer(); }

void cornice_touch(const char* address, unsigned bytes) {
  enum { pageBytes = 4096, mostPages = 1 << 19 };
  static char touched[mostPages];
  if (address < &__global_base || address >= &__heap_base || bytes == 0) return;
  const uintptr_t last = ((uintptr_t)address + bytes - 1) / pageBytes;
  for (uintptr_t page = (uintptr_t)address / pageBytes; page <= last && page < mostPages; ++page) {
    if (!touched[page]) page_touched(pageBytes);
    touched[page] = 1;
  }
}

// The linker sends the allocator's calls of sbrk here.
void* __real_sbrk(intptr_t bytes);
void* __wrap_sbrk(intptr_t bytes) {
  heap_grew(bytes);
  return __real_sbrk(bytes);
}

// library.h makes the C++ library's own checks call this.
void cornice_misused(const char* message) { misused(message); }

// Without exceptions, the C++ library calls this in place of a `throw`.
void cornice_throw(const char* message, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void cornice_throw(const char* message, ...) { threw(message); }

void __assert_fail(const char* condition, const char* file, int line, const char* function) {
  assert_failed(condition);
}
