"""Lowers the kernels into the wheel, so that its users need no Numba. See docs/kernels.md."""

import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class LowerKernels(BuildHookInterface):
    def initialize(self, version, build_data):
        self.room = tempfile.TemporaryDirectory()
        if version == "editable":
            # Here a kernel is lowered when it is first called, and again after each edit.
            build_data["dependencies"] += self.metadata.core.optional_dependencies["compiler"]
            return
        sys.path.insert(0, str(Path(self.root, "src")))
        from wordsieve.compiler import ir, sources

        folder = Path(self.room.name)
        ir.ship(sources.entry_modules(), folder)
        build_data["force_include"][str(folder)] = "wordsieve/kernels/lowered"

    def finalize(self, version, build_data, artifact_path):
        self.room.cleanup()
