"""The program: command line, settings, the event pipeline and the transports."""

__version__ = "0.1.0"
