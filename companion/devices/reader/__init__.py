"""Tag readers: the RC522, serial ones, and those that type."""
