"""The made-up clinics, patients and appointments that the demo starts with."""
