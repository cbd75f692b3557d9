"""The clinic's settings: a few lists, and many small forms that all work alike."""
