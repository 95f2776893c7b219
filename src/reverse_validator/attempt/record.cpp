#include "reverse_validator/attempt/record.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace upsolve::reverse_validator {

int Record::field_at(int line, std::string_view name, Kind kind) {
  std::uint64_t key = 4 * line + static_cast<int>(kind);
  for (const char letter : name) {
    if (letter < '0' || letter > '9') key = 1'000'003 * key + letter;
  }
  for (int at = 0; at < field_count; ++at) {
    if (fields[at].key == key) return at;
  }
  if (field_count == kMostFields) return kMostFields - 1;
  Field& added = fields[field_count] = {.key = key, .kind = kind};
  name.substr(0, name.find('[')).copy(added.name.data(), added.name.size() - 1);
  return field_count++;
}

void Record::reset() {
  fault = Fault::none;
  message.front() = '\0';
  has_ended = read_the_end = met_an_open_end = has_crashed = false;
  checks_passed = 0;
  tape_used = comparison_count = choice_count = length = 0;
}

Record& record() {
  // The sandbox lets processes share memory only through a file, whose size it can limit. The file
  // starts as zeros, and only the pages in use take memory.
  static void* const shared = [] {
    const int file = open("record", O_RDWR | O_CREAT | O_EXCL, 0600);
    if (file < 0 || unlink("record") != 0 || ftruncate(file, sizeof(Record)) != 0) std::abort();
    return mmap(nullptr, sizeof(Record), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  }();
  if (shared == MAP_FAILED) std::abort();
  return *static_cast<Record*>(shared);
}

}  // namespace upsolve::reverse_validator
