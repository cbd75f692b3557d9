"""Tries each assumption that the product makes about its engine and its storage, for real."""
