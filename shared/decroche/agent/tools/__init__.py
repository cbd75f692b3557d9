"""The tools that the model may call, grouped by subject. `registry` lists them all."""
