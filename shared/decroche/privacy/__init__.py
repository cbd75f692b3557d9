"""A patient's rights over their data, and a clinic's: export, restore, erasure and retention."""
