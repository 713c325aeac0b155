cimport cython

ctypedef unsigned long long u64
# Follows fields that one thread keeps writing, so that nothing which another thread uses
# shares a cache line with them.
ctypedef char Gap[128]

@cython.locals(one=u64)
cdef u64 unit(int rank) noexcept nogil
cdef u64 below(int rank) noexcept nogil
cdef int one_if(u64 bits) noexcept nogil
cdef int count(u64 hand, int rank) noexcept nogil
cdef int members(u64 ranks) noexcept nogil
cdef int size(u64 hand) noexcept nogil
cdef int lowest(u64 ranks) noexcept nogil
cdef u64 at_least(u64 hand, int copies) noexcept nogil
cdef u64 exactly(u64 hand, int copies) noexcept nogil
cdef u64 starts(u64 hand, int width, int length) noexcept nogil
cdef u64 linked(u64 hand) noexcept nogil
cdef u64 chained(u64 hand) noexcept nogil
cdef u64 rocket_in(u64 hand) noexcept nogil
cdef u64 loose(u64 hand) noexcept nogil
cdef u64 up_to_top(u64 ranks) noexcept nogil
cdef int highest(u64 ranks) noexcept nogil
cdef u64 tops(u64 hand) noexcept nogil
cdef u64 mix(u64 state, u64 word) noexcept nogil
