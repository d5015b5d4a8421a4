"""Hashi: bridges that join numbered islands into one group."""
