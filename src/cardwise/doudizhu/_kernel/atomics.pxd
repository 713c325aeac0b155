cdef extern from * nogil:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    #ifdef _M_ARM64
    #define read_fence() __dmb(_ARM64_BARRIER_ISH)
    #else
    #define read_fence() _ReadWriteBarrier()
    #endif
    #define write_fence() read_fence()
    #define test_and_set(flag) _InterlockedExchange(flag, 1)
    #else
    #define read_fence() __atomic_thread_fence(__ATOMIC_ACQUIRE)
    #define write_fence() __atomic_thread_fence(__ATOMIC_RELEASE)
    #define test_and_set(flag) __atomic_exchange_n(flag, 1, __ATOMIC_ACQUIRE)
    #endif
    """
    void read_fence()
    void write_fence()
    bint test_and_set(long *flag)
