"""The languages, their catalogues, and which is in use."""
