"""Judging answers by their meaning."""
