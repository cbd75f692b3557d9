"""What an operator or a schedule runs on a deployment: `tick` and `doctor`."""
