cdef int widened(int leeway, int cards) noexcept nogil
cdef u64 patience(u64 nodes, int cards) noexcept nogil
cdef int after_straying(int leeway, int extra_cost) noexcept nogil
cdef int narrowness(int leeway) noexcept nogil
