cdef int bar_for_pass(u64 hand, int table) noexcept nogil
cdef int with_safe_bar(int result, u64 second, u64 landlord, u64 first) noexcept nogil
cdef u64 walls_from(int bar, u64 first) noexcept nogil
