"""One call's ledger, the consent guard over it, and the check of the model's claims. No I/O."""
