"""Tools for the catalogues in companion/i18n/locales: `python -m tools.translate --help`."""
