"""The Pythons for which the tested versions have wheels. Run, it refuses any other, however old."""

import platform
import sys

# By uv's name for a system, and then by the second number of Python's version.
PYTHONS = {
    "x86_64-manylinux_2_28": range(11, 16),
    "aarch64-manylinux_2_28": range(11, 16),
    "aarch64-apple-darwin": range(11, 16),
    "x86_64-apple-darwin": range(11, 14),
    "x86_64-pc-windows-msvc": range(11, 16),
    "aarch64-pc-windows-msvc": range(13, 15),
}

if __name__ == "__main__":
    intel_mac = (sys.platform, platform.machine()) == ("darwin", "x86_64")
    fit = PYTHONS["x86_64-apple-darwin" if intel_mac else "x86_64-manylinux_2_28"]
    if sys.version_info[1] not in fit:
        sys.exit(
            f"This computer needs Python 3.{fit[0]} to 3.{fit[-1]}. Name one, as in "
            "`make run PYTHON=python3.13`, or use the README's command for uv, which fetches one."
        )
