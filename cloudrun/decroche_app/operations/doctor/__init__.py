"""`decroche doctor` tries each assumption that the product makes about the services it uses."""
