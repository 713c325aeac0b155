"""Dou Dizhu on integers. The parts here compile into one extension, `engine`."""
