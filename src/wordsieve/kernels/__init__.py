"""The hot loops, written in Python and run as compiled code. See docs/kernels.md."""
