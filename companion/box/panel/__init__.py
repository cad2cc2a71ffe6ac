"""From words to the pixels of a 128x64 panel."""
