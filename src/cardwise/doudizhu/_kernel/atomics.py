"""What threads need to share a table. The .pxd names the compiler's own; these run uncompiled."""

from typing import Any

import cython

if not cython.compiled:

    def read_fence() -> None:
        """Later reads see all that was written before what has just been read."""

    def write_fence() -> None:
        """Earlier writes are seen before later ones."""

    def test_and_set(flag: Any) -> bool:
        """Set a flag and give its old value. Uncompiled searches use one thread."""
        return False
