"""What `decroche tick` does for each clinic."""
