"""The screens about a clinic's patients."""
