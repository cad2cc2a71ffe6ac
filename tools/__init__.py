"""Programs for maintainers. None is installed with the product."""
