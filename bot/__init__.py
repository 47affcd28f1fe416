"""The program: command line, settings, the event pipeline and the transports."""
