"""The program: command line, settings, the event pipeline and the transports."""

__version__ = "0.2.0"
