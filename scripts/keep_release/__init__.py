"""Keeps all that this version can store, and its public surface, for later versions' tests.

Run it once, as the last step of a release: python -m scripts.keep_release
"""
