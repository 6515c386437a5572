"""The server under load, over real loopback sockets. Run `python -m benchmarks.load --help`."""
