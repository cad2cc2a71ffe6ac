"""Pure rules that ask questions. Nothing here does I/O, reads a clock or uses global chance."""
