"""Turns the kernels' Python into code for this CPU or for WebAssembly. See docs/kernels.md."""
