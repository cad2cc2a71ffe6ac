"""What the tests of more than one folder share, by subject."""
