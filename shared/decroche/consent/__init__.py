"""One call's ledger, and the consent guard over it. No I/O."""
