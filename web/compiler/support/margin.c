// Linked before and after a program, so that a read just outside its globals finds zero, as it
// mostly does on a judge, and a write there spoils nothing of the C library's.

__attribute__((used, retain)) static char margin[4096];
