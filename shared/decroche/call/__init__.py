"""One call: `machine` decides, with no I/O, and `driver` carries out what it decides."""
