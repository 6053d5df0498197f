"""Installs what scripts/run, scripts/test and scripts/lint need, with the standard library alone.

Python 3.7 must be able to import this package, so that an old Python gets a clear message.
"""
