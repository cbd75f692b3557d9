"""Codecs, resampling, WAV files, speech detection and echo. There is no I/O here."""
