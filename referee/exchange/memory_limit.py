"""A limit to this process's memory. macOS offers none."""

import ctypes
import sys
from contextlib import suppress

_EXTENDED_LIMITS = 9
_LIMIT_PROCESS_MEMORY = 0x100
_DIE_WITHOUT_A_DIALOG = 0x400


class _JobLimits(ctypes.Structure):
    """Windows' JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("priorities", ctypes.c_uint32 * 2),
        ("input_and_output", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("other_memory", ctypes.c_size_t * 3),
    )


def limit_memory(most_bytes: int) -> bool:
    """Whether the system took the limit."""
    taken = False
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))
            taken = True
    elif sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        flags = _LIMIT_PROCESS_MEMORY | _DIE_WITHOUT_A_DIALOG
        limits = _JobLimits(flags=flags, process_memory=most_bytes)
        taken = bool(
            kernel.SetInformationJobObject(
                job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
            )
            and kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))
        )
    return taken
