"""What a page may ask over its socket. Each page has its own list, and anything else is not understood."""
