"""The operating system around the daemon: systemd, power and the network."""
